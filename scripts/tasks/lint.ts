import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { announce, outputOf, root, run, runPackage, TaskError } from '../shell.ts';
import { tool } from '../toolchain/tools.ts';

function filesIn(folders: string[], pattern: RegExp): string[] {
  return folders.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
      .filter((path) => pattern.test(path))
      .map((path) => join(folder, path)),
  );
}

const cppFiles = (): string[] => filesIn(['cpp', 'bindings', 'tests'], /\.[ch]pp$/);

const digestOf = (seed: string, files: string[]): string =>
  files
    .reduce(
      (hash, file) => hash.update(file).update(readFileSync(join(root, file))),
      createHash('sha256').update(seed),
    )
    .digest('hex');

/** Needs build/compile_commands.json. A file that passed is not checked again until an input changes. */
async function tidy(only: string[]): Promise<void> {
  const clangTidy = await tool('clang-tidy');
  const isChosen = (file: string): boolean =>
    only.length === 0 || only.some((part) => file.includes(part));
  const waiting = cppFiles().filter((file) => file.endsWith('.cpp') && isChosen(file));
  const failed: string[] = [];
  const headers = cppFiles().filter((file) => file.endsWith('.hpp'));
  const version = outputOf(clangTidy, ['--version']) ?? '';
  const common = digestOf(version, ['.clang-tidy', 'build/compile_commands.json', ...headers]);
  const passes = join(root, 'build/tidy-passed');
  mkdirSync(passes, { recursive: true });
  async function checkWaiting(): Promise<void> {
    for (let file = waiting.pop(); file; file = waiting.pop()) {
      const checked = file;
      const pass = join(passes, digestOf(common, [file]));
      if (existsSync(pass)) continue;
      await run(clangTidy, ['--quiet', '-p', 'build', file]).then(
        () => writeFileSync(pass, ''),
        () => failed.push(checked),
      );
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
