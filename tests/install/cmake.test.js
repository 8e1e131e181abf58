import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { outputOf, root, scratchFolder } from '../support/processes.js';

test('a C++ project links nqueens::core, and needs no doctest', { timeout: 400_000 }, () => {
  const cwd = scratchFolder();
  writeFileSync(
    join(cwd, 'CMakeLists.txt'),
    `cmake_minimum_required(VERSION 3.25)
     project(user CXX)
     add_subdirectory("${root}" nqueens)
     add_executable(user user.cpp)
     target_link_libraries(user PRIVATE nqueens::core)`,
  );
  writeFileSync(
    join(cwd, 'user.cpp'),
    `#include <cstdio>
     #include <nqueens/count.hpp>
     #if __has_include(<count/job.hpp>)
     #error The internal headers are exposed.
     #endif
     int main() { std::printf("%d", static_cast<int>(nqueens::count({.size = 10}))); }`,
  );
  const { CMAKE, NINJA } = process.env;
  outputOf(CMAKE, ['-B', 'build', '-G', 'Ninja', `-DCMAKE_MAKE_PROGRAM=${NINJA}`], { cwd });
  outputOf(CMAKE, ['--build', 'build'], { cwd });
  expect(outputOf(join(cwd, 'build/user'), [])).toBe('724');
});
