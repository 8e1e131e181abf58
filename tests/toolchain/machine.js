import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import which from 'which';
import { outputOf, root, scratchFolder } from '../support/processes.js';

const BASICS = ['git', 'mkdir', 'cp', 'sleep', 'basename', 'sed', 'uname'];

// Bundled once, as compiling the scripts in every process would take longer than running them.
const SET_UP = join(root, 'build/set-up.js');
buildSync({
  entryPoints: [join(root, 'tests/toolchain/set-up.js')],
  outfile: SET_UP,
  bundle: true,
  packages: 'external',
  format: 'esm',
  platform: 'node',
});

export const fakeEmcc = (version) =>
  `echo "emcc (Emscripten gcc/clang-like replacement) ${version}"`;

/** A machine with an empty cache and next to nothing on PATH. Its installers are local stand-ins. */
export class Machine {
  folder = scratchFolder();
  bin = join(this.folder, 'bin');
  cache = join(this.folder, 'cache/nqueens-wasm');
  emsdk = join(this.folder, 'emsdk');

  constructor() {
    mkdirSync(this.bin);
    for (const name of BASICS) symlinkSync(which.sync(name), join(this.bin, name));
  }

  addScript(path, body) {
    const header = `#!/bin/sh\nMACHINE='${this.folder}'\n`;
    writeFileSync(join(this.folder, path), `${header}${body}\n`, { mode: 0o755 });
  }

  /** Makes environments that hold an emcc and a cmake, after running `first`. */
  addConda(name, first = '') {
    this.addScript('tool', fakeEmcc('4.0.9'));
    this.addScript(
      `bin/${name}`,
      `echo "${name} $*" >> "$MACHINE/log"
       mkdir -p "$4/bin"
       ${first}
       cp "$MACHINE/tool" "$4/bin/emcc"; cp "$MACHINE/tool" "$4/bin/cmake"`,
    );
  }

  /** A Python whose pip lays out its target as the real wheels do. */
  addPip(first = '') {
    this.addScript(
      'bin/python3',
      `[ "$3" = install ] || exit 0
       echo "python3 $*" >> "$MACHINE/log"
       ${first}
       for target; do :; done
       mkdir -p "$target/bin"
       case "$*" in
         *cmake==*) mkdir -p "$target/cmake/data/bin"; : > "$target/bin/cmake"; : > "$target/cmake/data/bin/cmake";;
         *ninja==*) : > "$target/bin/ninja";;
       esac`,
    );
  }

  /** A git repository laid out like the emsdk, with the pinned version as a tag. */
  addEmsdk() {
    mkdirSync(this.emsdk);
    this.addScript('tool', fakeEmcc('4.0.9'));
    this.addScript(
      'emsdk/emsdk',
      `echo "emsdk $*" >> "$MACHINE/log"
       mkdir -p upstream/emscripten; cp "$MACHINE/tool" upstream/emscripten/emcc`,
    );
    const git = (...args) =>
      outputOf('git', ['-c', 'user.name=test', '-c', 'user.email=test@localhost', ...args], {
        cwd: this.emsdk,
      });
    git('init');
    git('add', '.');
    git('commit', '--message', 'Stand in for the emsdk');
    git('tag', '4.0.9');
  }

  get log() {
    const path = join(this.folder, 'log');
    return existsSync(path) ? readFileSync(path, 'utf8').trim().split('\n') : [];
  }

  /** Runs the set-up of `what` in a process group of its own. */
  start(what, script = [SET_UP]) {
    const child = spawn(process.execPath, [...script, what], {
      cwd: root,
      detached: true,
      env: {
        PATH: this.bin,
        HOME: this.folder,
        XDG_CACHE_HOME: join(this.folder, 'cache'),
        NQUEENS_EMSDK_REPOSITORY: this.emsdk,
      },
    });
    const output = { stdout: '', stderr: '' };
    for (const stream of ['stdout', 'stderr']) {
      child[stream].on('data', (text) => {
        output[stream] += text;
      });
    }
    const finished = new Promise((resolve) =>
      child.on('close', (status) => resolve({ status, ...output })),
    );
    return { finished, kill: () => process.kill(-child.pid, 'SIGKILL') };
  }

  setUp(what) {
    return this.start(what).finished;
  }

  runTask(name) {
    return this.start(name, ['--import', 'tsx', 'scripts/main.ts']).finished;
  }
}
