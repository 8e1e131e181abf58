import { availableParallelism } from 'node:os';
import { runTask, type Task } from './runner.ts';
import { type Environment, run, runPackage, TaskError } from './shell.ts';
import { buildNative, buildWasm, configureNative, configureWasm, runCtest } from './tasks/cmake.ts';
import { linkClangd, writeCompileCommands } from './tasks/compile-commands.ts';
import { develop } from './tasks/dev.ts';
import { unlinkTemporaryClone } from './tasks/global-install.ts';
import { format, lint } from './tasks/lint.ts';
import { buildPackage } from './tasks/package.ts';
import { buildSite, serveSite } from './tasks/site.ts';
import { type ToolName, tool } from './toolchain/tools.ts';

type Tools = Record<string, ToolName>;

/** `tools` names the variables in which the tests get each tool's path. */
function testTask(program: string, words: string[], needs: string[], tools: Tools): Task {
  return {
    needs,
    tools: Object.values(tools),
    async run(args) {
      const env: Environment = {};
      for (const [variable, name] of Object.entries(tools)) env[variable] = await tool(name);
      await runPackage(program, [...words, ...args], env);
    },
  };
}

const vitest = (folder: string, needs: string[], tools: Tools = {}): Task =>
  testTask('vitest', ['run', '--dir', `tests/${folder}`], needs, tools);

const playwright = (project: string): Task =>
  testTask('playwright', ['test', '--config=tests/site', `--project=${project}`], ['build'], {
    CHROMIUM: 'chromium',
  });

const TASKS: Record<string, Task> = {
  'configure-wasm': { tools: ['cmake', 'ninja', 'emcmake'], run: configureWasm },
  'configure-native': { tools: ['cmake', 'ninja', 'c++'], run: () => configureNative('sanitize') },
  wasm: { needs: ['configure-wasm'], run: buildWasm },
  native: { needs: ['configure-native'], run: () => buildNative('sanitize') },
  'compile-commands': { needs: ['configure-wasm', 'configure-native'], run: writeCompileCommands },
  editor: { needs: ['compile-commands'], tools: ['clangd'], run: linkClangd },
  prepare: {
    needs: ['wasm'],
    async run() {
      await buildPackage();
      unlinkTemporaryClone();
    },
  },
  build: { needs: ['prepare'], run: buildSite },
  start: { needs: ['build'], run: serveSite },
  dev: { needs: ['compile-commands', 'prepare'], run: develop },
  format: { tools: ['clang-format'], run: format },
  bench: {
    needs: ['prepare'],
    tools: ['c++'],
    async run(args) {
      await configureNative('release');
      await buildNative('release', ['tests/native/all', 'nqueens-count']);
      await run(process.execPath, ['--expose-gc', 'tests/bench/main.js', ...args], {
        isResult: true,
      });
    },
  },
  test: {
    needs: [
      'test:types',
      'test:state',
      'test:cli',
      'test:listings',
      'test:package',
      'test:toolchain',
      'test:site',
      // Last, as they need the native build too.
      'test:api',
      'test:native',
    ],
    // These never wait on a clock, so they come to no harm when they get little of the processor.
    alongside: ['test:lint', 'test:core'],
  },
  'test:lint': { needs: ['compile-commands'], tools: ['clang-format', 'clang-tidy'], run: lint },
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
  'test:api': vitest('api', ['prepare', 'native']),
  'test:cli': vitest('cli', ['prepare']),
  'test:native': vitest('native', ['prepare', 'native'], { GNU_PARALLEL: 'parallel' }),
  'test:state': vitest('state', ['prepare']),
  'test:listings': vitest('listings', ['prepare'], { JAVAC: 'javac', PYTHON: 'python3' }),
  'test:package': vitest('package', ['prepare'], { CHROMIUM: 'chromium' }),
  'test:toolchain': vitest('toolchain', []),
  'test:site': playwright('site'),
  'test:browsers': vitest('browsers', ['build'], {
    FIREFOX: 'firefox',
    WEBKIT_DRIVER: 'WebKitWebDriver',
    XVFB: 'Xvfb',
  }),
  'test:processors': vitest('processors', ['configure-native'], {
    CXX: 'c++',
    ARM_CXX: 'armCompiler',
    QEMU: 'qemu',
    DOCTEST: 'doctest',
    SIMDE: 'simde',
  }),
  'test:install': vitest('install', [], {
    CMAKE: 'cmake',
    NINJA: 'ninja',
    CLANGD: 'clangd',
    NODE_24: 'node24',
    CHROMIUM: 'chromium',
  }),
  'test:update': playwright('update'),
  'test:soak': playwright('soak'),
};

const [name = '', ...args] = process.argv.slice(2);
try {
  await runTask(TASKS, name, args);
} catch (error) {
  if (!(error instanceof TaskError)) throw error;
  console.error(`\n${error.message}`);
  process.exitCode = 1;
}
