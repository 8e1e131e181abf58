import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { command } from '../cli/command.js';
import { examplesIn } from '../support/manual.js';
import { outputOf, root, scratchFolder } from '../support/processes.js';

const { CMAKE, NINJA } = process.env;
vi.setConfig({ testTimeout: 1_800_000 });

/** Builds a project in the folder `build` of `cwd`. */
function build(cwd, source, ...options) {
  const generator = ['-G', 'Ninja', `-DCMAKE_MAKE_PROGRAM=${NINJA}`];
  outputOf(CMAKE, ['-S', source, '-B', 'build', ...generator, ...options], { cwd });
  outputOf(CMAKE, ['--build', 'build'], { cwd });
}

test('a C++ project links nqueens::core, and needs no doctest', () => {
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
  build(cwd, '.');
  expect(outputOf(join(cwd, 'build/user'), [])).toBe('724');
});

test('what is installed works with no build beside it, even if moved', () => {
  const cwd = scratchFolder();
  const prefix = join(cwd, 'moved');
  build(cwd, root, '-DNQUEENS_TESTS=OFF');
  outputOf(CMAKE, ['--install', 'build', '--prefix', join(cwd, 'installed')], { cwd });
  rmSync(join(cwd, 'build'), { recursive: true });
  renameSync(join(cwd, 'installed'), prefix);

  const files = {
    'CMakeLists.txt': `cmake_minimum_required(VERSION 3.25)
      project(user CXX)
      find_package(nqueens 99 QUIET)
      if(nqueens_FOUND)
        message(FATAL_ERROR "The version is not heeded.")
      endif()
      find_package(nqueens 1 REQUIRED)
      add_library(plugin SHARED plugin.cpp)
      target_link_libraries(plugin PRIVATE "$<LINK_LIBRARY:WHOLE_ARCHIVE,nqueens::core>")
      add_executable(host host.cpp)
      target_link_libraries(host PRIVATE plugin)`,
    'plugin.cpp': `#include <nqueens/count.hpp>
      unsigned long long total(int size) { return nqueens::count({.size = size}); }`,
    'host.cpp': `#include <iostream>
      #include <stdexcept>
      unsigned long long total(int size);
      int main() try {
        std::cout << total(12) << ' ';
        total(40);
      } catch (const std::invalid_argument& error) {
        std::cout << error.what();
      }`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  build(cwd, '.', `-DCMAKE_PREFIX_PATH=${prefix}`);
  expect(outputOf(join(cwd, 'build/host'), [])).toMatch(/^14200 nqueens::count: .* not 40\.$/);

  // The manual's project, with each of its programs. A comment after a statement is the line printed.
  const app = join(cwd, 'app');
  mkdirSync(app);
  writeFileSync(join(app, 'CMakeLists.txt'), examplesIn('docs/cpp.md', 'cmake')[0]);
  const examples = examplesIn('docs/cpp.md', 'cpp');
  expect(examples).not.toEqual([]);
  for (const code of examples) {
    writeFileSync(join(app, 'main.cpp'), code);
    build(app, '.', `-DCMAKE_PREFIX_PATH=${prefix}`);
    const printed = code.match(/(?<=std::cout.*; +\/\/ ).*/g);
    expect(outputOf(join(app, 'build/app'), []).split('\n')).toEqual(printed);
  }

  const program = command(join(prefix, 'bin/nqueens-count'));
  expect(program.run('12').stdout).toBe('14200\n');
  // The sanitizers cannot run under this limit, so it is tested here.
  expect(program.limited('-v 200000', '28')).toEqual({
    status: 4,
    stdout: '',
    stderr: expect.stringMatching(/Memory is short.* ulimit -v allows 205 MB/),
  });
});
