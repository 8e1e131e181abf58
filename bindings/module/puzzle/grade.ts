import { limits } from '../api/limits.ts';
import type { Grade } from '../api/puzzle.ts';
import type { Core } from '../core/instance.ts';
import type { PackedBoard } from '../core/packing.ts';
import { readProblem } from '../input/boards.ts';

// A name's index is its number in the C++ enum.
const GRADES: Grade[] = ['none', 'several', 'easy', 'medium', 'hard', 'expert'];

export const gradeOf = (core: Core, board: PackedBoard): Grade =>
  GRADES[core.grade(board)] as Grade;

export const grade = (core: Core, problem: unknown): Grade =>
  gradeOf(core, readProblem(problem, { call: 'grade', size: limits.grade }));
