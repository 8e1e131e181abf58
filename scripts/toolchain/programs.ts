import { join } from 'node:path';
import which from 'which';
import { TaskError } from '../shell.ts';
import { fromCondaForge } from './conda.ts';
import { isAtLeast, versionOf } from './versions.ts';
import { fromWheel } from './wheels.ts';

interface Program {
  minimum: string;
  conda: string[];
  /** The major version to take, if the program is published as a Python wheel. */
  wheel?: string;
}

// clang-tidy finds the compiler's own headers in the clang package. Before 22, it spends most of
// its time checking them.
const CLANG_TOOLS = { minimum: '22', conda: ['clang-tools=22', 'clang=22'] };

const PROGRAMS = {
  cmake: { minimum: '3.25', conda: ['cmake=4'], wheel: '4' },
  ninja: { minimum: '1.10', conda: ['ninja=1'], wheel: '1' },
  javac: { minimum: '11', conda: ['openjdk=17'] },
  python3: { minimum: '3.8', conda: ['python=3'] },
  parallel: { minimum: '20160101', conda: ['parallel'] },
  'clang-format': { ...CLANG_TOOLS, wheel: '22' },
  'clang-tidy': { ...CLANG_TOOLS, wheel: '22' },
  clangd: CLANG_TOOLS,
} satisfies Record<string, Program>;

export type ProgramName = keyof typeof PROGRAMS;

/** The path of a program that is new enough: the one on PATH, else conda-forge's, else a wheel's. */
export async function program(name: ProgramName): Promise<string> {
  const { minimum, conda, wheel }: Program = PROGRAMS[name];
  const version = versionOf(name);
  if (isAtLeast(version, minimum)) return which.sync(name);

  const environment = await fromCondaForge(conda);
  const path = environment
    ? join(environment, 'bin', name)
    : wheel && (await fromWheel(name, wheel));
  if (path) return path;
  const fetchers = wheel ? 'conda or pip' : 'conda';
  throw new TaskError(
    `${name} ${minimum} or later is needed, and PATH has ${version ?? 'none'}. With ${fetchers}, the set-up fetches it.`,
  );
}
