import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { announce, type Environment, root, run } from '../shell.ts';
import { fromCondaForge } from '../toolchain/conda.ts';
import { emscriptenEnvironment } from '../toolchain/emscripten.ts';
import { tool } from '../toolchain/tools.ts';

export type NativePreset = 'release' | 'checked' | 'sanitize' | 'threads';

/** Configures a preset, afresh if the toolchain has changed: CMake never lets go of a compiler. */
async function configure(
  preset: string,
  launcher: string | undefined,
  options: string[],
  env: Environment = {},
): Promise<void> {
  const cmake = await tool('cmake');
  const generator = ['-G', 'Ninja', `-DCMAKE_MAKE_PROGRAM=${await tool('ninja')}`];
  const args = ['--preset', preset, ...generator, ...options];
  const folder = join(root, 'build', preset);
  const record = join(folder, 'configured-with.json');
  const presets = readFileSync(join(root, 'CMakePresets.json'), 'utf8');
  const recipe = JSON.stringify({ root, launcher, cmake, args, presets });
  if (existsSync(record) && readFileSync(record, 'utf8') === recipe) {
    // The compile commands are also read with no build to bring them up to date.
    return run(await tool('ninja'), ['-C', folder, 'build.ninja'], { env });
  }

  rmSync(folder, { recursive: true, force: true });
  await (launcher ? run(launcher, [cmake, ...args], { env }) : run(cmake, args, { env }));
  writeFileSync(record, recipe);
}

export async function configureNative(preset: NativePreset): Promise<void> {
  // Without this, CMake finds the system's doctest or fetches it.
  const doctest = await fromCondaForge(['doctest=2.4.12']);
  await configure(preset, undefined, doctest ? [`-Ddoctest_ROOT=${doctest}`] : []);
}

export async function buildNative(preset: NativePreset, targets = ['all']): Promise<void> {
  announce(`Building the native core (${preset})`);
  await run(await tool('cmake'), ['--build', '--preset', preset, '--target', ...targets]);
}

export async function configureWasm(): Promise<void> {
  await configure('wasm', await tool('emcmake'), [], await emscriptenEnvironment());
}

export async function buildWasm(): Promise<void> {
  const env = await emscriptenEnvironment();
  announce('Building the WebAssembly core');
  await run(await tool('cmake'), ['--build', '--preset', 'wasm'], { env });
}

export async function runCtest(preset: NativePreset, args: string[]): Promise<void> {
  const ctest = join(dirname(await tool('cmake')), 'ctest');
  await run(
    ctest,
    ['--preset', preset, '--parallel', String(availableParallelism()), '--progress', ...args],
    { isResult: true },
  );
}
