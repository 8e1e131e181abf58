// The entry point of every npm script. Plain JavaScript, because in a fresh clone nothing that
// could run TypeScript is installed yet.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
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

// npm hands its options down to scripts. Its registry and cache should reach this second npm, but
// not what `npm install --global`, `npm ci --omit=dev` or `npm pack --dry-run` were told.
const WHOLE_AND_HERE = [
  '--include=dev',
  '--include=optional',
  '--global=false',
  '--location=project',
  '--dry-run=false',
  '--package-lock=true',
];

function installDependencies() {
  console.error('Installing the npm dependencies');
  const { status } = spawnSync('npm', ['ci', '--ignore-scripts', '--no-audit', ...WHOLE_AND_HERE], {
    cwd: fileURLToPath(root),
    // npm refuses this setting if it comes from anywhere but a file (npm/cli#9912).
    env: { ...process.env, npm_config_allow_scripts: undefined },
    // `npm pack --json` owns standard output.
    stdio: ['ignore', 2, 2],
    shell: process.platform === 'win32',
  });
  if (status !== 0) {
    console.error('`npm ci` failed. Mend what it reports above, then run this command again.');
    process.exit(1);
  }
}

if (!dependenciesAreInstalled()) {
  installDependencies();
  // This is how npm tells a script of --omit=dev. The build only borrows them, then.
  if (process.argv[2] === 'prepare' && process.env.NODE_ENV === 'production') {
    process.on('exit', () => rmSync(new URL('node_modules', root), { recursive: true }));
  }
}

const { register } = await import('tsx/esm/api');
register();
await import('./main.ts');
