// The entry point of every npm script. Plain JavaScript, because in a fresh clone nothing that
// could run TypeScript is installed yet.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = new URL('..', import.meta.url);

/** @param {string} path @returns {any} */
const readJson = (path) => JSON.parse(readFileSync(new URL(path, root), 'utf8'));

/** @returns {boolean} */
function dependenciesAreInstalled() {
  // npm writes this file last, so an interrupted installation lacks it.
  if (!existsSync(new URL('node_modules/.package-lock.json', root))) return false;
  const installed = readJson('node_modules/.package-lock.json').packages;
  return Object.entries(readJson('package.json').devDependencies).every(
    ([name, version]) => installed[`node_modules/${name}`]?.version === version,
  );
}

// npm runs `prepare` in the middle of its own installation, which a second one would wreck.
if (process.argv[2] !== 'prepare' && !dependenciesAreInstalled()) {
  console.error('Installing the npm dependencies');
  const { status } = spawnSync('npm', ['ci', '--ignore-scripts', '--include=dev'], {
    cwd: fileURLToPath(root),
    stdio: 'inherit',
    shell: process.platform === 'win32',
  });
  if (status !== 0) {
    console.error('`npm ci` failed. Mend what it reports above, then run this command again.');
    process.exit(1);
  }
}

const { register } = await import('tsx/esm/api');
register();
await import('./main.ts');
