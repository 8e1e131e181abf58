import { availableParallelism } from 'node:os';
import { announce, run, runPackage, TaskError } from './shell.ts';
import { buildNative, buildWasm, configureNative, runCtest } from './tasks/cmake.ts';
import { unlinkTemporaryClone } from './tasks/global-install.ts';
import { format, lint } from './tasks/lint.ts';
import { buildPackage } from './tasks/package.ts';
import { buildSite, serveSite } from './tasks/site.ts';
import { chromium } from './toolchain/chromium.ts';
import { program } from './toolchain/programs.ts';

interface Task {
  needs?: string[];
  /** `args` are the words after `--`, which only the task that was asked for gets. */
  run?(args: string[]): Promise<void>;
}

const vitest = (folder: string, args: string[], env = {}): Promise<void> =>
  runPackage('vitest', ['run', '--dir', folder, ...args], env);

const playwright = async (project: string, args: string[]): Promise<void> =>
  runPackage('playwright', ['test', '--config', 'tests/site', `--project=${project}`, ...args], {
    CHROMIUM: await chromium(),
  });

const TASKS: Record<string, Task> = {
  wasm: { run: buildWasm },
  native: { run: () => buildNative('sanitize') },
  prepare: {
    needs: ['wasm'],
    async run() {
      await buildPackage();
      unlinkTemporaryClone();
    },
  },
  build: { needs: ['prepare'], run: buildSite },
  start: { needs: ['build'], run: serveSite },
  format: { run: format },
  bench: {
    needs: ['prepare'],
    async run(args) {
      await buildNative('release', 'tests/native/all');
      await run(process.execPath, ['--expose-gc', 'tests/bench/main.js', ...args], {
        isResult: true,
      });
    },
  },
  test: {
    needs: [
      'test:lint',
      'test:types',
      'test:core',
      'test:api',
      'test:cli',
      'test:state',
      'test:listings',
      'test:package',
      'test:toolchain',
      'test:site',
    ],
  },
  'test:lint': {
    needs: ['wasm'],
    async run(args) {
      await configureNative('sanitize');
      await lint(args);
    },
  },
  'test:types': {
    needs: ['prepare'],
    async run() {
      for (const project of ['bindings', 'site', 'site/service-worker', 'scripts']) {
        await runPackage('tsc', ['--project', project]);
      }
    },
  },
  'test:core': {
    needs: ['native'],
    run: (args) => runCtest(['--parallel', String(availableParallelism()), ...args]),
  },
  'test:api': { needs: ['prepare', 'native'], run: (args) => vitest('tests/api', args) },
  'test:cli': {
    needs: ['prepare'],
    run: async (args) => vitest('tests/cli', args, { GNU_PARALLEL: await program('parallel') }),
  },
  'test:state': { needs: ['prepare'], run: (args) => vitest('tests/state', args) },
  'test:listings': {
    needs: ['prepare'],
    run: async (args) =>
      vitest('tests/listings', args, {
        JAVAC: await program('javac'),
        PYTHON: await program('python3'),
      }),
  },
  'test:package': {
    needs: ['prepare'],
    run: async (args) => vitest('tests/package', args, { CHROMIUM: await chromium() }),
  },
  'test:install': {
    run: async (args) =>
      vitest('tests/install', args, {
        CMAKE: await program('cmake'),
        NINJA: await program('ninja'),
      }),
  },
  'test:toolchain': { run: (args) => vitest('tests/toolchain', args) },
  'test:site': { needs: ['build'], run: (args) => playwright('site', args) },
  'test:soak': { needs: ['build'], run: (args) => playwright('soak', args) },
};

const finished = new Set<string>();

async function perform(name: string, args: string[]): Promise<void> {
  const task = TASKS[name];
  if (!task)
    throw new TaskError(`No task is called ${name}. Try ${Object.keys(TASKS).join(', ')}.`);
  if (finished.has(name)) return;
  for (const need of task.needs ?? []) await perform(need, []);
  if (name.startsWith('test:')) announce(name);
  await task.run?.(args);
  finished.add(name);
}

const [name = '', ...args] = process.argv.slice(2);
try {
  await perform(name, args);
} catch (error) {
  if (!(error instanceof TaskError)) throw error;
  console.error(`\n${error.message}`);
  process.exitCode = 1;
}
