import { join } from 'node:path';
import which from 'which';
import { TaskError } from '../shell.ts';
import { CONDA_ADVICE, fromCondaForge } from './conda.ts';
import { isAtLeast, versionOf } from './versions.ts';

// clang-tidy finds the compiler's own headers in the clang package. Before 22, it spends most of
// its time checking them.
const CLANG_TOOLS = { minimum: '22', packages: ['clang-tools=22', 'clang=22'] };

const PROGRAMS = {
  cmake: { minimum: '3.25', packages: ['cmake=4'] },
  ninja: { minimum: '1.10', packages: ['ninja=1'] },
  javac: { minimum: '11', packages: ['openjdk=17'] },
  python3: { minimum: '3.8', packages: ['python=3'] },
  parallel: { minimum: '20160101', packages: ['parallel'] },
  'clang-format': CLANG_TOOLS,
  'clang-tidy': CLANG_TOOLS,
};

/** The path of a program that is new enough: the one on PATH, else conda-forge's. */
export async function program(name: keyof typeof PROGRAMS): Promise<string> {
  const { minimum, packages } = PROGRAMS[name];
  const version = versionOf(name);
  if (isAtLeast(version, minimum)) return which.sync(name);

  const conda = await fromCondaForge(packages);
  if (conda) return join(conda, 'bin', name);
  throw new TaskError(
    `${name} ${minimum} or later is needed, and ${version ? `PATH has ${version}` : 'PATH has none'}. ` +
      `Install it, or ${CONDA_ADVICE}.`,
  );
}
