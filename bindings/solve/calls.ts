import type { SolveCalls } from '../api/solve.ts';
import type { Core } from '../core/instance.ts';

export const solveCalls = (_core: Core, _module: WebAssembly.Module): SolveCalls => ({});
