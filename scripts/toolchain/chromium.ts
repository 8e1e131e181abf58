import { existsSync } from 'node:fs';
import which from 'which';
import { announce, run, runPackage, TaskError } from '../shell.ts';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

const onPath = (): string | undefined =>
  NAMES.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);

async function installWithApt(): Promise<void> {
  await run('apt-get', ['update']);
  await run('apt-get', ['install', '--yes', 'chromium'], {
    env: { DEBIAN_FRONTEND: 'noninteractive' },
  });
}

/** The path of a Chromium: the one on PATH, else a newly installed one. */
export async function chromium(): Promise<string> {
  const found = onPath();
  if (found) return found;
  const playwrights = (await import('@playwright/test')).chromium.executablePath();
  if (existsSync(playwrights)) return playwrights;

  // Root usually means a bare container, which lacks the libraries that Playwright's build needs.
  if (process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true })) {
    announce("Installing the system's Chromium package");
    await installWithApt().catch((error: Error) => announce(error.message));
    const packaged = onPath();
    if (packaged) return packaged;
  }
  announce("Installing Playwright's Chromium");
  await runPackage('playwright', ['install', '--no-shell', 'chromium']).catch((error: Error) => {
    throw new TaskError(`${error.message}\nInstall Chromium or Chrome, and put it on PATH.`);
  });
  return playwrights;
}
