import type { PuzzleCalls } from '../api/puzzle.ts';
import type { Core } from '../core/instance.ts';
import { hint } from './hint.ts';
import { puzzle } from './puzzle.ts';

export const puzzleCalls = (core: Core): PuzzleCalls => ({
  puzzle: (options) => puzzle(core, options),
  hint: (board, marks) => hint(core, board, marks),
});
