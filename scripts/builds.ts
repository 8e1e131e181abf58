// The tasks that build something, each of which does nothing if nothing has changed.
import type { Task } from './runner.ts';
import { run } from './shell.ts';
import {
  buildNative,
  buildWasm,
  configureNative,
  configureWasm,
  type NativePreset,
} from './tasks/cmake.ts';
import { linkClangd, writeCompileCommands } from './tasks/compile-commands.ts';
import { develop } from './tasks/dev.ts';
import { unlinkTemporaryClone } from './tasks/global-install.ts';
import { format } from './tasks/lint.ts';
import { buildModule, completePackage } from './tasks/package.ts';
import { buildSite, serveSite } from './tasks/site.ts';

const native = (preset: NativePreset, targets?: string[]): Record<string, Task> => ({
  [`configure-${preset}`]: { tools: ['cmake', 'ninja', 'c++'], run: () => configureNative(preset) },
  [preset]: { needs: [`configure-${preset}`], run: () => buildNative(preset, targets) },
});

export const BUILDS: Record<string, Task> = {
  ...native('checked'),
  ...native('sanitize'),
  ...native('threads', ['nqueens_tests']),
  ...native('release', ['tests/native/all', 'nqueens-count']),
  'configure-wasm': { tools: ['cmake', 'ninja', 'emcmake'], run: configureWasm },
  wasm: { needs: ['configure-wasm'], run: buildWasm },
  module: { needs: ['wasm'], run: buildModule },
  package: { needs: ['module'], run: completePackage },
  prepare: { needs: ['package'], run: async () => unlinkTemporaryClone() },
  build: { needs: ['package'], run: buildSite },
  start: { needs: ['build'], run: serveSite },
  'compile-commands': { needs: ['configure-wasm', 'configure-checked'], run: writeCompileCommands },
  editor: { needs: ['compile-commands'], tools: ['clangd'], run: linkClangd },
  dev: { needs: ['compile-commands', 'package'], run: develop },
  format: { tools: ['clang-format'], run: format },
  bench: {
    needs: ['module', 'release'],
    run: (args) =>
      run(process.execPath, ['--expose-gc', 'tests/bench/main.js', ...args], { isResult: true }),
  },
};
