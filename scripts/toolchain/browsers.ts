import { existsSync } from 'node:fs';
import which from 'which';
import { announce, run, runPackage, TaskError } from '../shell.ts';
import { versionOf } from './versions.ts';

interface SystemProgram {
  find(): string | undefined;
  debianPackage: string;
}

const onPath = (name: string): readonly string[] =>
  which.sync(name, { nothrow: true, all: true }) ?? [];

/** Ubuntu puts scripts under browsers' names that only say to install a snap. They give no version. */
const working = (...names: string[]): string | undefined =>
  names.flatMap(onPath).find((path) => versionOf(path) !== undefined);

const PROGRAMS = {
  chromium: {
    // The shell draws no window of its own round each page, which is a third of the tests' time.
    find: () =>
      working('chromium-headless-shell', 'chromium', 'chromium-browser') ??
      working('google-chrome', 'google-chrome-stable'),
    debianPackage: 'chromium-headless-shell',
  },
  firefox: { find: () => working('firefox-esr', 'firefox'), debianPackage: 'firefox-esr' },
  WebKitWebDriver: { find: () => onPath('WebKitWebDriver')[0], debianPackage: 'webkit2gtk-driver' },
  Xvfb: { find: () => onPath('Xvfb')[0], debianPackage: 'xvfb' },
  armCompiler: {
    find: () => onPath('aarch64-linux-gnu-g++')[0],
    debianPackage: 'g++-aarch64-linux-gnu',
  },
  qemu: { find: () => onPath('qemu-aarch64')[0], debianPackage: 'qemu-user' },
} satisfies Record<string, SystemProgram>;

const mayUseApt = (): boolean => process.getuid?.() === 0 && onPath('apt-get').length > 0;

async function fromApt({ find, debianPackage }: SystemProgram): Promise<string | undefined> {
  if (!mayUseApt()) return undefined;
  announce(`Installing the system's package ${debianPackage}`);
  try {
    await run('apt-get', ['update']);
    await run('apt-get', ['install', '--yes', debianPackage], {
      env: { DEBIAN_FRONTEND: 'noninteractive' },
    });
  } catch (error) {
    announce((error as Error).message);
  }
  return find();
}

/** The path of a program that only the system supplies: the one on PATH, else apt's. */
export async function systemProgram(name: keyof typeof PROGRAMS): Promise<string> {
  const program = PROGRAMS[name];
  const path = program.find() ?? (await fromApt(program));
  if (path) return path;
  throw new TaskError(`${name} is needed on PATH. Debian's package is ${program.debianPackage}.`);
}

/** The path of a Chromium: the one on PATH, else a newly installed one. */
export async function chromium(): Promise<string> {
  const found = PROGRAMS.chromium.find();
  if (found) return found;
  const playwrights = (await import('@playwright/test')).chromium.executablePath();
  if (existsSync(playwrights)) return playwrights;
  const packaged = await fromApt(PROGRAMS.chromium);
  if (packaged) return packaged;

  announce("Installing Playwright's Chromium");
  // Root usually means a bare container, which lacks the libraries that this build needs.
  const libraries = mayUseApt() ? ['--with-deps'] : [];
  await runPackage('playwright', ['install', '--no-shell', ...libraries, 'chromium']).catch(() => {
    throw new TaskError("Chromium or Chrome is needed on PATH, as Playwright's did not install.");
  });
  return playwrights;
}
