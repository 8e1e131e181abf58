import { limits } from '../api/limits.ts';
import type { Marking } from '../api/mark.ts';
import type { Core } from '../core/instance.ts';
import { toCore, unpackNumbers, unpackRows } from '../core/packing.ts';
import { QueensError } from '../errors.ts';
import { readProblem } from '../input/boards.ts';
import { describe, isRecord, isWholeBetween, refuse, withCommas } from '../input/values.ts';

const MOST_ANSWERS = 1_000_000;

/** The column of each row, where a Board has one queen in each. */
function columnsOn({ size, queens }: Record<string, unknown>, wanted: number): unknown[] {
  if (size !== wanted || !Array.isArray(queens)) return [];
  const columns: unknown[] = [];
  for (const queen of queens) {
    const row = queen?.row;
    if (!isWholeBetween(row, 0, wanted - 1)) return [];
    if (row in columns && columns[row] !== queen.col) return [];
    columns[row] = queen.col;
  }
  return columns;
}

/** A wrong answer is marked, not refused, so whatever is not a column becomes one off the board. */
function readAnswers(answers: unknown, size: number): Int32Array {
  if (!Array.isArray(answers)) {
    refuse(`mark takes an array of Solutions or Boards as its answers, not ${describe(answers)}.`);
  }
  if (answers.length > MOST_ANSWERS) {
    throw new QueensError(
      'too-large',
      `mark takes up to ${withCommas(MOST_ANSWERS)} answers, not ${withCommas(answers.length)}.`,
      { limit: MOST_ANSWERS },
    );
  }
  const packed = new Int32Array(answers.length * size).fill(-1);
  answers.forEach((answer: unknown, index) => {
    const columns = isRecord(answer) ? columnsOn(answer, size) : answer;
    if (!Array.isArray(columns) || columns.length !== size) return;
    columns.forEach((col: unknown, row) => {
      if (isWholeBetween(col, 0, size - 1)) packed[index * size + row] = col;
    });
  });
  return packed;
}

export function mark(core: Core, problem: unknown, answers: unknown): Marking {
  const board = readProblem(problem, { call: 'mark', size: limits.mark });
  const { size } = board;
  const marking = core.mark(toCore(core, board), readAnswers(answers, size));
  if (!marking) {
    const limit = core.mostMarkedSolutions;
    throw new QueensError(
      'too-large',
      `mark takes boards with up to ${withCommas(limit)} solutions, and this one has more.`,
      { limit },
    );
  }
  const { expected } = marking;
  const missing = unpackRows(marking.missing, size);
  const [repeated, invalid] = [unpackNumbers(marking.repeated), unpackNumbers(marking.invalid)];
  const isRight = missing.length + repeated.length + invalid.length === 0;
  return { isRight, expected, missing, repeated, invalid };
}
