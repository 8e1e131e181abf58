import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { announce, outputOf, root, run, runPackage, TaskError } from '../shell.ts';
import { emscriptenEnvironment } from '../toolchain/emscripten.ts';
import { program } from '../toolchain/programs.ts';

function filesIn(folders: string[], pattern: RegExp): string[] {
  return folders.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
      .filter((path) => pattern.test(path))
      .map((path) => join(folder, path)),
  );
}

const cppFiles = (): string[] => filesIn(['cpp', 'bindings', 'tests'], /\.[ch]pp$/);

/** Needs the sanitize and wasm presets configured, for their compile commands. */
async function tidy(only: string[]): Promise<void> {
  const clangTidy = await program('clang-tidy');
  const wasmFlags = outputOf('em++', ['--cflags'], await emscriptenEnvironment());
  if (!wasmFlags) throw new TaskError('`em++ --cflags` failed.');
  // Paths may hold spaces, so flags are split only before a dash, or after one that takes a value.
  const asWasm = wasmFlags
    .split(/ (?=-)|(?<=-target|-Xclang|-mllvm) /)
    .map((flag) => `--extra-arg=${flag.replace(/^'(.*)'$/, '$1')}`);

  const isChosen = (file: string): boolean =>
    only.length === 0 || only.some((part) => file.includes(part));
  const waiting = cppFiles().filter((file) => file.endsWith('.cpp') && isChosen(file));
  const failed: string[] = [];
  async function checkWaiting(): Promise<void> {
    for (let file = waiting.pop(); file; file = waiting.pop()) {
      const isWasmOnly = /^bindings|wasm\.cpp$/.test(file);
      const build = isWasmOnly ? ['-p', 'build/wasm', ...asWasm] : ['-p', 'build/sanitize'];
      const checked = file;
      await run(clangTidy, ['--quiet', ...build, file]).catch(() => failed.push(checked));
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, checkWaiting));
  if (failed.length > 0) throw new TaskError(`clang-tidy objects to ${failed.join(', ')}.`);
}

/** `only` narrows clang-tidy, the slow part, to the paths that hold one of its words. */
export async function lint(only: string[]): Promise<void> {
  announce('Biome');
  await runPackage('biome', ['ci', '--error-on-warnings']);
  announce('clang-format');
  await run(await program('clang-format'), ['--dry-run', '--Werror', ...cppFiles()]);
  announce('clang-tidy');
  await tidy(only);
}

export async function format(): Promise<void> {
  await run(await program('clang-format'), ['-i', ...cppFiles()]);
  await runPackage('biome', ['check', '--write']);
}
