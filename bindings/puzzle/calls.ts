import type { PuzzleCalls } from '../api/puzzle.ts';
import type { Core } from '../core/instance.ts';

export const puzzleCalls = (_core: Core): PuzzleCalls => ({});
