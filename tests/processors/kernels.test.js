// Runs the kernels that this processor may lack: NEON under qemu, and AVX-512 on SIMDe's emulation.
import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, expect, test } from 'vitest';

const { CXX, ARM_CXX, QEMU, DOCTEST, SIMDE } = process.env;
const run = promisify(execFile);
const folder = mkdtempSync(join(tmpdir(), 'nqueens-processors-'));
afterAll(() => rmSync(folder, { recursive: true }));

const COUNTER = `batch clusters colour_split even_cache layers patterns placement_list quarter slices table weights`;
const SOURCES = [
  ...COUNTER.split(' ').map((name) => `cpp/count/split/${name}.cpp`),
  ...readdirSync('cpp/rules').flatMap((name) => (name.endsWith('.cpp') ? `cpp/rules/${name}` : [])),
  'cpp/board/candidates.cpp',
  'cpp/count/parcels.cpp',
  'tests/core/count_reference.cpp',
  'tests/core/colour_split_test.cpp',
];
const HEADERS = ['cpp', 'cpp/include', 'build/checked/generated', DOCTEST, SIMDE];

const including = (files) => files.map((file) => `#include "${resolve(file)}"\n`).join('');

/** Builds the counter's tests, as one file, round the source of some kernels. */
async function build(name, compiler, kernels, flags) {
  const program = join(folder, name);
  const main = '#define DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN\n';
  writeFileSync(`${program}.cpp`, main + kernels + including(SOURCES));
  const headers = HEADERS.map((path) => `-I${path}`);
  await run(compiler, ['-std=c++20', '-O1', ...flags, ...headers, `${program}.cpp`, '-o', program]);
  return program;
}

async function expectToPass(kernelName, command, ...args) {
  const { stdout } = await run(command, [...args, '--test-case=kernels:*']);
  expect(stdout).toMatch(/test cases: +4 \| +4 passed/);
  const named = await run(command, [...args, '--test-case=kernels: each agrees*', '--success']);
  expect(named.stdout).toContain(kernelName);
}

const only = (kernels) =>
  `std::vector<const nqueens::Kernels*> nqueens::usableKernels() { return {&${kernels}}; }\n`;

test.concurrent('NEON is chosen on Arm, and counts rightly', { timeout: 600_000 }, async () => {
  const kernels = including(['cpp/count/split/simd/neon.cpp', 'cpp/count/split/kernel.cpp']);
  const program = await build('neon', ARM_CXX, kernels, [
    '-static',
    'cpp/count/split/simd/portable.cpp',
  ]);
  await expectToPass('NEON', QEMU, program);
});

const EMULATION = `#define SIMDE_ENABLE_NATIVE_ALIASES
#define NQUEENS_EMULATED_AVX512
#include <simde/x86/avx512.h>
`;

test.concurrent.for([
  ['AVX-512', 'avx512', 'Avx512Kernels'],
  ['AVX-512 with BITALG', 'avx512_bitalg', 'Avx512BitalgKernels'],
])('%s counts rightly', { timeout: 600_000 }, async ([name, file, constant]) => {
  const kernels = EMULATION + including([`cpp/count/split/simd/${file}.cpp`]) + only(constant);
  await expectToPass(name, await build(file, CXX, kernels, ['-Wno-psabi']));
});
