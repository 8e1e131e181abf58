import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const root = fileURLToPath(new URL('../..', import.meta.url));

export const outputOf = (command, args, options = {}) =>
  execFileSync(command, args, {
    cwd: root,
    encoding: 'utf8',
    stdio: 'pipe',
    maxBuffer: 2 ** 28,
    timeout: 600_000,
    ...options,
  }).trim();

/** Runs a module in a Node of its own, with the package loaded as `queens`. */
export const runScript = (body, flags = [], options = {}) =>
  outputOf(
    process.execPath,
    [
      ...flags,
      '--input-type=module',
      '--eval',
      `import { load } from 'nqueens-wasm'; const queens = await load();\n${body}`,
    ],
    options,
  );

/** A folder outside the checkout that goes when the test ends. Its name has a space, as users' do. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'nqueens test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A file of the native build that the tests run against. */
export const nativePath = (path) =>
  join(root, 'build', process.env.NQUEENS_PRESET ?? 'checked', path);
