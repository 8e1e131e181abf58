import type { SolveCalls } from '../api/solve.ts';
import type { Core } from '../core/instance.ts';
import { parse, parseAll } from '../notation/parse.ts';
import { solve } from './solve.ts';

export const solveCalls = (core: Core, module: WebAssembly.Module): SolveCalls => ({
  solve: (problem, options) => solve(core, module, problem, options),
  parse,
  parseAll,
});
