import { join } from 'node:path';
import which from 'which';
import { TaskError } from '../shell.ts';
import { chromium, systemProgram } from './browsers.ts';
import { fromCondaForge } from './conda.ts';
import { emscriptenEnvironment } from './emscripten.ts';
import { type ProgramName, program } from './programs.ts';

async function headersOf(library: string): Promise<string> {
  const folder = await fromCondaForge([library]);
  if (folder) return join(folder, 'include');
  throw new TaskError(`The headers of ${library} are needed. With conda, the set-up fetches them.`);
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
  doctest: () => headersOf('doctest=2.4.12'),
  simde: () => headersOf('simde=0.8.2'),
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
