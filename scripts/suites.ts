// The suites of tests, in the order in which they run. docs/internals/developing.md describes each.
import type { Suite } from './runner.ts';
import { type Environment, runPackage } from './shell.ts';
import { type NativePreset, runCtest } from './tasks/cmake.ts';
import { lint, tidy } from './tasks/lint.ts';
import { type ToolName, tool } from './toolchain/tools.ts';

/** The variables in which the tests get each tool's path. */
type Tools = Record<string, ToolName>;

function suiteOf(program: string, words: string[], needs: string[], tools: Tools = {}): Suite {
  return {
    needs,
    tools: Object.values(tools),
    async run(args) {
      const env: Environment = {
        NQUEENS_PRESET: needs.includes('sanitize') ? 'sanitize' : 'checked',
      };
      for (const [variable, name] of Object.entries(tools)) env[variable] = await tool(name);
      await runPackage(program, [...words, ...args], env);
    },
  };
}

const vitest = (folder: string, needs: string[], tools?: Tools, ...words: string[]): Suite =>
  suiteOf('vitest', ['run', '--dir', `tests/${folder}`, ...words], needs, tools);

const playwright = (...words: string[]): Suite =>
  suiteOf('playwright', ['test', '--config=tests/site', ...words], ['build'], {
    CHROMIUM: 'chromium',
  });

const doctest = (preset: NativePreset): Suite => ({
  needs: [preset],
  isPatient: true,
  run: (args) => runCtest(preset, args),
});

/** `npm test`: all that needs only what the README lists, and takes a few minutes. */
export const QUICK: Record<string, Suite> = {
  lint: { tools: ['clang-format'], run: lint },
  types: {
    needs: ['module'],
    async run() {
      for (const project of ['bindings', 'site', 'site/service-worker', 'scripts']) {
        await runPackage('tsc', ['--project', project]);
      }
    },
  },
  core: doctest('checked'),
  state: vitest('state', ['module']),
  cli: vitest('cli', ['module']),
  views: playwright('--project=site', '--grep=@main'),
  // Last, as it needs the native build too.
  api: vitest('api', ['module', 'checked']),
};

/** What `npm run test:all` adds. */
export const REST: Record<string, Suite> = {
  sanitizers: doctest('sanitize'),
  threads: doctest('threads'),
  tidy: { needs: ['compile-commands'], tools: ['clang-tidy'], isPatient: true, run: tidy },
  site: playwright('--project=site', '--grep-invert=@main'),
  package: vitest('package', ['package'], { CHROMIUM: 'chromium' }),
  stress: vitest('stress', ['module']),
  programs: vitest('programs', ['module']),
  listings: vitest('listings', ['module'], { JAVAC: 'javac', PYTHON: 'python3' }),
  toolchain: vitest('toolchain', ['configure-checked']),
  browsers: vitest('browsers', ['build'], {
    FIREFOX: 'firefox',
    WEBKIT_DRIVER: 'WebKitWebDriver',
    XVFB: 'Xvfb',
  }),
  processors: vitest('processors', ['configure-checked'], {
    CXX: 'c++',
    ARM_CXX: 'armCompiler',
    QEMU: 'qemu',
    DOCTEST: 'doctest',
    SIMDE: 'simde',
  }),
  install: vitest('install', [], {
    CMAKE: 'cmake',
    NINJA: 'ninja',
    CLANGD: 'clangd',
    NODE_24: 'node24',
    CHROMIUM: 'chromium',
  }),
  // Last, as they need the build with the sanitizers.
  native: vitest('native', ['module', 'sanitize'], { GNU_PARALLEL: 'parallel' }),
  twins: vitest('api', ['module', 'sanitize'], {}, '--testNamePattern=natively'),
};

/** Run only by name. */
export const OCCASIONAL: Record<string, Suite> = { soak: playwright('--project=soak') };
