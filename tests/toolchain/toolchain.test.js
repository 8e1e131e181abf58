import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fakeEmcc, Machine } from './machine.js';

const pathIn = ({ stdout }) => stdout.split('\n')[0];

test('a suitable emcc on PATH is taken, and nothing is installed', async () => {
  const machine = new Machine();
  machine.addScript('bin/emcc', fakeEmcc('4.0.10'));
  machine.addConda('micromamba');
  expect(pathIn(await machine.setUp('emcc'))).toBe(join(machine.bin, 'emcc'));
  expect(machine.log).toEqual([]);
});

test.each([
  [117, true],
  [123, false],
])('Binaryen %i is replaced: %s', async (version, isReplaced) => {
  const machine = new Machine();
  machine.addScript('bin/emcc', fakeEmcc('4.0.9'));
  machine.addScript('bin/em-config', 'echo "$MACHINE"');
  machine.addScript('bin/wasm-opt', `echo "wasm-opt version ${version} (version_${version})"`);
  expect((await machine.setUp('emcc')).stdout.includes('node_modules/binaryen')).toBe(isReplaced);
});

test.each(['micromamba', 'mamba', 'conda'])(
  'an old emcc gives way to %s, once',
  async (manager) => {
    const machine = new Machine();
    machine.addScript('bin/emcc', fakeEmcc('3.1.6'));
    machine.addConda(manager);
    const first = await machine.setUp('emcc');
    expect(first.stderr).toMatch(/3\.1\.6[\s\S]*Installing emscripten-4\.0\.9/);
    expect(pathIn(first)).toBe(join(machine.cache, 'emscripten-4.0.9/bin/emcc'));
    expect(pathIn(await machine.setUp('emcc'))).toBe(pathIn(first));
    expect(machine.log).toEqual([
      expect.stringMatching(/--channel conda-forge emscripten=4\.0\.9$/),
    ]);
  },
);

test('without conda, the emsdk installs the same version', async () => {
  const machine = new Machine();
  machine.addEmsdk();
  const emcc = join(machine.cache, 'emsdk-4.0.9/upstream/emscripten/emcc');
  expect(pathIn(await machine.setUp('emcc'))).toBe(emcc);
  expect(machine.log).toEqual(['emsdk install 4.0.9', 'emsdk activate 4.0.9']);
});

test('when conda fails, the emsdk takes over for good', async () => {
  const machine = new Machine();
  machine.addConda('conda', 'exit 1');
  machine.addEmsdk();
  expect(pathIn(await machine.setUp('emcc'))).toContain('emsdk-4.0.9');
  expect(pathIn(await machine.setUp('emcc'))).toContain('emsdk-4.0.9');
  expect(machine.log).toHaveLength(3);
});

test('a killed set-up is started afresh', async () => {
  const machine = new Machine();
  const debris = join(machine.cache, 'emscripten-4.0.9/debris');
  machine.addConda('micromamba', 'mkdir "$4/debris"; sleep 60');
  const interrupted = machine.start('emcc');
  await expect.poll(() => existsSync(debris), { timeout: 30_000 }).toBe(true);
  interrupted.kill();
  await interrupted.finished;

  machine.addConda('micromamba');
  expect((await machine.setUp('emcc')).status).toBe(0);
  expect(existsSync(debris)).toBe(false);
});

test('two set-ups at once install once', async () => {
  const machine = new Machine();
  machine.addConda('micromamba', 'sleep 2');
  const results = await Promise.all([machine.setUp('emcc'), machine.setUp('emcc')]);
  expect(results.map(({ status }) => status)).toEqual([0, 0]);
  expect(machine.log).toHaveLength(1);
});

test('with no route, all that is missing is named at once', async () => {
  const machine = new Machine();
  mkdirSync(machine.emsdk);
  const { status, stderr } = await machine.runTask('prepare');
  expect(status).toBe(1);
  expect(stderr.match(/^- .*? is needed/gm)).toEqual([
    '- cmake 3.25 or later is needed',
    '- ninja 1.10 or later is needed',
    '- emcc 4.0.9 or later is needed',
  ]);
  expect(stderr).toMatch(/conda or pip.*micromamba/s);
});

test.each([
  ['cmake', 'cmake==4.*', 'cmake-4-wheel/cmake/data/bin/cmake'],
  ['ninja', 'ninja==1.*', 'ninja-1-wheel/bin/ninja'],
])('without conda, %s comes from its wheel, once', async (name, requirement, path) => {
  const machine = new Machine();
  machine.addPip();
  expect(pathIn(await machine.setUp(name))).toBe(join(machine.cache, path));
  expect(pathIn(await machine.setUp(name))).toBe(join(machine.cache, path));
  expect(machine.log).toEqual([
    expect.stringContaining(`${requirement} --target ${machine.cache}`),
  ]);
});

test('when pip fails, the tool is named, and the next run tries again', async () => {
  const machine = new Machine();
  machine.addPip('exit 1');
  expect((await machine.setUp('ninja')).stderr).toMatch(/ninja 1\.10 or later is needed/);
  machine.addPip();
  expect((await machine.setUp('ninja')).status).toBe(0);
});

test.each([
  ['chromium', 'chromium-browser', 'google-chrome'],
  ['firefox', 'firefox-esr', 'firefox'],
])('a script that only says to install a snap is not taken for %s', async (name, stub, real) => {
  const machine = new Machine();
  machine.addScript(`bin/${stub}`, 'echo "Command requires the snap to be installed." >&2; exit 1');
  machine.addScript(`bin/${real}`, 'echo "Browser 150.0.1"');
  expect(pathIn(await machine.setUp(name))).toBe(join(machine.bin, real));
});

test("clang-tidy and clangd are given Apple's SDK, where there is one", async () => {
  const machine = new Machine();
  expect(pathIn(await machine.setUp('sysroot'))).toBe('');
  machine.addScript('bin/xcrun', 'echo "/Xcode 16.app/MacOSX.sdk"');
  expect(pathIn(await machine.setUp('sysroot'))).toBe('-isysroot "/Xcode 16.app/MacOSX.sdk"');
});

test('an old cmake is named, or comes from conda-forge', async () => {
  const machine = new Machine();
  machine.addScript('bin/cmake', 'echo "cmake version 3.9.1"');
  expect((await machine.setUp('cmake')).stderr).toMatch(
    /cmake 3\.25 or later is needed, and PATH has 3\.9\.1/,
  );
  expect((await machine.setUp('clang-tidy')).stderr).toMatch(/clang-tidy 22 .* PATH has none/);
  machine.addConda('mamba');
  expect(pathIn(await machine.setUp('cmake'))).toBe(join(machine.cache, 'cmake-4/bin/cmake'));
});
