import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../..', import.meta.url));

/** Release 1.0.0. */
const COMMIT = 'abbc05eadccaa6b2014d2e8ed5d8a081c5af3de4';

function sources() {
  const { status, stdout, stderr } = spawnSync('git', ['archive', COMMIT], {
    cwd: root,
    maxBuffer: 2 ** 28,
  });
  if (status === 0) return stdout;
  throw new Error(
    `Release 1.0.0 is built from commit ${COMMIT}, which git could not give. ` +
      `In a shallow clone, run \`git fetch --unshallow\`.\n${stderr}`,
  );
}

/**
 * The path of a checkout of 1.0.0, with its package in dist/ and its site in site/dist/. The first
 * call builds it with that release's own scripts and dependencies, which takes minutes.
 */
export function releasedBuild() {
  const cwd = join(root, 'build/release-1.0.0');
  // Written last, so an interrupted build is started afresh.
  const stamp = join(cwd, `built-${COMMIT}`);
  if (existsSync(stamp)) return cwd;

  const input = sources();
  rmSync(cwd, { recursive: true, force: true });
  mkdirSync(cwd, { recursive: true });
  execFileSync('tar', ['-xf', '-'], { cwd, input });
  execFileSync('npm', ['run', 'build'], {
    cwd,
    // A test runner sets this, and Vite would then make a development build.
    env: { ...process.env, NODE_ENV: undefined },
    // The caller owns standard output.
    stdio: ['ignore', 2, 2],
  });
  writeFileSync(stamp, '');
  return cwd;
}
