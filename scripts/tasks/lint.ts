import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { announce, root, run, runPackage, TaskError } from '../shell.ts';
import { tool } from '../toolchain/tools.ts';

function filesIn(folders: string[], pattern: RegExp): string[] {
  return folders.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
      .filter((path) => pattern.test(path))
      .map((path) => join(folder, path)),
  );
}

const cppFiles = (): string[] => filesIn(['cpp', 'bindings', 'tests'], /\.[ch]pp$/);

/** Needs build/compile_commands.json. */
async function tidy(only: string[]): Promise<void> {
  const clangTidy = await tool('clang-tidy');
  const isChosen = (file: string): boolean =>
    only.length === 0 || only.some((part) => file.includes(part));
  const waiting = cppFiles().filter((file) => file.endsWith('.cpp') && isChosen(file));
  const failed: string[] = [];
  async function checkWaiting(): Promise<void> {
    for (let file = waiting.pop(); file; file = waiting.pop()) {
      const checked = file;
      await run(clangTidy, ['--quiet', '-p', 'build', file]).catch(() => failed.push(checked));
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
  await run(await tool('clang-format'), ['--dry-run', '--Werror', ...cppFiles()]);
  announce('clang-tidy');
  await tidy(only);
}

export async function format(): Promise<void> {
  await run(await tool('clang-format'), ['-i', ...cppFiles()]);
  await runPackage('biome', ['check', '--write']);
}
