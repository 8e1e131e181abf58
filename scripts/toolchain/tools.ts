import { join } from 'node:path';
import which from 'which';
import { TaskError } from '../shell.ts';
import { chromium, systemProgram } from './browsers.ts';
import { fromCondaForge } from './conda.ts';
import { emscriptenEnvironment } from './emscripten.ts';
import { type ProgramName, program } from './programs.ts';

async function inCondaPackage(name: string, path: string): Promise<string> {
  const folder = await fromCondaForge([name]);
  if (folder) return join(folder, path);
  throw new TaskError(`${name} is needed from conda-forge. With conda, the set-up fetches it.`);
}

const FINDERS = {
  async 'c++'() {
    const path = process.env.CXX || which.sync('c++', { nothrow: true });
    if (path) return path;
    throw new TaskError('A C++20 compiler (GCC or Clang) is needed, as c++ on PATH or in CXX.');
  },
  emcmake: async () => which('emcmake', { path: (await emscriptenEnvironment()).PATH }),
  chromium,
  firefox: () => systemProgram('firefox'),
  WebKitWebDriver: () => systemProgram('WebKitWebDriver'),
  Xvfb: () => systemProgram('Xvfb'),
  armCompiler: () => systemProgram('armCompiler'),
  qemu: () => systemProgram('qemu'),
  doctest: () => inCondaPackage('doctest=2.4.12', 'include'),
  simde: () => inCondaPackage('simde=0.8.2', 'include'),
  // npm 12 does not run on the oldest Node that the package supports.
  node24: () => inCondaPackage('nodejs=24', 'bin/node'),
};

export type ToolName = keyof typeof FINDERS | ProgramName;

const found = new Map<ToolName, Promise<string>>();

/** The path of a tool, which is installed if it is missing. */
export function tool(name: ToolName): Promise<string> {
  const path =
    found.get(name) ??
    (name in FINDERS ? FINDERS[name as keyof typeof FINDERS]() : program(name as ProgramName));
  found.set(name, path);
  return path;
}

/** Sets up tools before any work begins, and names together all that cannot be had. */
export async function requireTools(names: ToolName[]): Promise<void> {
  const complaints: string[] = [];
  for (const name of names) {
    await tool(name).catch((error: unknown) => {
      if (!(error instanceof TaskError)) throw error;
      complaints.push(`- ${error.message}`);
    });
  }
  if (complaints.length === 0) return;
  const advice = 'Install these, or what fetches them (micromamba and mamba do as well as conda).';
  throw new TaskError(['Tools are missing:', ...complaints, advice].join('\n'));
}
