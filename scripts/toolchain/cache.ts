import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { check, lock } from 'proper-lockfile';
import { announce } from '../shell.ts';

export const cacheFolder = join(
  process.env.XDG_CACHE_HOME || join(homedir(), '.cache'),
  'nqueens-wasm',
);

const markerOf = (name: string): string => join(cacheFolder, name, '.installed');

/** The folder of a finished installation. */
export function installed(name: string): string | undefined {
  return existsSync(markerOf(name)) ? join(cacheFolder, name) : undefined;
}

/**
 * Fills a folder of the cache, once. Toolchains record their own path and cannot be moved into
 * place, so a marker is written last, and a folder without one is started afresh.
 */
export async function installOnce(
  name: string,
  install: (folder: string) => Promise<void>,
): Promise<string> {
  const folder = join(cacheFolder, name);
  mkdirSync(cacheFolder, { recursive: true });
  // The lock of a killed process goes stale within ten seconds.
  if (await check(folder, { realpath: false })) announce(`Waiting for another set-up of ${name}`);
  const release = await lock(folder, {
    realpath: false,
    retries: { forever: true, maxTimeout: 1000 },
  });
  try {
    if (!installed(name)) {
      announce(`Installing ${name} into ${folder}`);
      rmSync(folder, { recursive: true, force: true });
      await install(folder);
      writeFileSync(markerOf(name), '');
    }
    return folder;
  } finally {
    await release();
  }
}
