import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from '../shell.ts';

/** The files at these paths and under them, from the root. A missing path has none. */
export function filesIn(...paths: string[]): string[] {
  return paths.flatMap((path) => {
    const stats = statSync(join(root, path), { throwIfNoEntry: false });
    if (!stats?.isDirectory()) return stats ? path : [];
    return filesIn(...readdirSync(join(root, path)).map((name) => join(path, name)));
  });
}

const digestOf = (files: string[], seed = ''): string =>
  files
    .reduce(
      (hash, file) => hash.update(`${file}\0`).update(readFileSync(join(root, file))),
      createHash('sha256').update(seed),
    )
    .digest('hex');

interface Step {
  /** The file under build/done/ that remembers it. */
  name: string;
  inputs: string[];
  /** Whatever else decides its result, such as a command line. */
  settings?: string;
  outputs?(): string[];
}

/** Does the work, unless it has been done on these very inputs and its outputs are as it left them. */
export async function unlessDone(step: Step, work: () => Promise<void>): Promise<void> {
  const record = join(root, 'build/done', step.name);
  const inputs = digestOf(step.inputs, step.settings);
  const now = (): string => `${inputs} ${digestOf(step.outputs?.() ?? [])}`;
  if (existsSync(record) && readFileSync(record, 'utf8') === now()) return;
  await work();
  mkdirSync(dirname(record), { recursive: true });
  writeFileSync(record, now());
}
