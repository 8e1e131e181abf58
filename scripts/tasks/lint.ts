import { existsSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { outputOf, root, run, runPackage, TaskError } from '../shell.ts';
import { tool } from '../toolchain/tools.ts';
import { filesIn, unlessDone } from './freshness.ts';

const cppFiles = (): string[] =>
  filesIn('cpp', 'bindings', 'tests').filter((file) => /\.[ch]pp$/.test(file));

const INCLUDE_PATH = ['cpp', 'cpp/include', 'build/checked/generated'];

/** A file, and every header of ours that it may come to include. */
export function withIncludes(file: string): string[] {
  const reached = new Set([file]);
  for (const path of reached) {
    for (const [, name = ''] of readFileSync(join(root, path), 'utf8').matchAll(
      /^#include "(.*)"/gm,
    )) {
      const places = [dirname(path), ...INCLUDE_PATH].map((folder) => join(folder, name));
      reached.add(places.find((place) => existsSync(join(root, place))) ?? file);
    }
  }
  return [...reached];
}

/** `only` narrows it to the paths that hold one of its words. Needs build/compile_commands.json. */
export async function tidy(only: string[]): Promise<void> {
  const clangTidy = await tool('clang-tidy');
  const version = outputOf(clangTidy, ['--version']);
  const commands: { file: string; command: string }[] = JSON.parse(
    readFileSync(join(root, 'build/compile_commands.json'), 'utf8'),
  );
  const isChosen = (file: string): boolean =>
    only.length === 0 || only.some((part) => file.includes(part));
  const waiting = cppFiles().filter((file) => file.endsWith('.cpp') && isChosen(file));
  const failed: string[] = [];

  function check(file: string): Promise<void> {
    const command = commands.find((entry) => entry.file === join(root, file))?.command;
    const inputs = ['.clang-tidy', ...withIncludes(file)];
    return unlessDone({ name: `tidy/${file}.txt`, inputs, settings: `${version} ${command}` }, () =>
      run(clangTidy, ['--quiet', '-p', 'build', file]),
    ).catch(() => void failed.push(file));
  }
  async function checkWaiting(): Promise<void> {
    for (let file = waiting.pop(); file; file = waiting.pop()) await check(file);
  }
  await Promise.all(Array.from({ length: availableParallelism() }, checkWaiting));
  if (failed.length > 0) throw new TaskError(`clang-tidy objects to ${failed.join(', ')}.`);
}

export async function lint(): Promise<void> {
  await runPackage('biome', ['ci', '--error-on-warnings']);
  await run(await tool('clang-format'), ['--dry-run', '--Werror', ...cppFiles()]);
}

export async function format(): Promise<void> {
  await run(await tool('clang-format'), ['-i', ...cppFiles()]);
  await runPackage('biome', ['check', '--write']);
}
