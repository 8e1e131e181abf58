import type { Board, Conflict, Queens, Square } from 'nqueens-wasm';
import { isAmong, squaresOutside } from '../../../bindings/teaching/index.ts';
import type { Plain } from '../sandbox/value.ts';
import { always, type Cause, firstOf } from './causes.ts';
import type { Sample } from './exercise.ts';
import { readBoard, rowsOf, showsBoard, type WrittenBoard } from './written-board.ts';

/** Boards below this size are so alike, and their forms so ambiguous, that they show little. */
export const TELLING_SIZE = 4;
/** Clashes that must all have a thing in common before it is put down to more than chance. */
const PATTERN = 8;

interface Returned extends WrittenBoard {
  task: Board;
  value: Plain;
}

/** Two queens that a program let stand, or a queen and a square that it called safe. */
export interface Clash extends Conflict {
  size: number;
}

export const directionOf = ({ a, b, line }: Conflict): Cause =>
  line === 'diagonal'
    ? (a.row - b.row) * (a.col - b.col) > 0
      ? 'falling'
      : 'rising'
    : (line as Cause);

export function joinedDiagonals(lines: Cause[]): Cause[] {
  const others = [...new Set(lines)].filter((line) => line !== 'falling' && line !== 'rising');
  const hasBoth = lines.includes('falling') && lines.includes('rising');
  return hasBoth ? [...others, 'diagonals'] : [...new Set(lines)];
}

function endsAtEdge({ a, b, line, size }: Clash): boolean {
  const ends = ({ row, col }: Square): number[] =>
    line === 'column' ? [row] : line === 'row' ? [col] : [row, col];
  return [a, b].flatMap(ends).some((end) => end === 0 || end === size - 1);
}

const areApart = ({ a, b }: Clash): boolean =>
  Math.max(Math.abs(a.row - b.row), Math.abs(a.col - b.col)) > 1;

/** A check that is there, and does not go far enough. */
export function shortReach(clashes: Clash[]): Cause[] {
  if (clashes.length < PATTERN) return [];
  return firstOf({ far: clashes.every(areApart), edge: clashes.every(endsAtEdge) });
}

function clashCauses(engine: Queens, boards: Returned[], leastBoards: number): Cause[] {
  const byBoard = boards
    .filter(({ queens, size }) => queens.length === size)
    .map(({ task, queens, size }) =>
      [...engine.conflicts({ ...task, queens })].map((clash) => ({ ...clash, size, task })),
    )
    .filter((clashes) => clashes.length > 0);
  if (byBoard.length < leastBoards) return [];
  const clashes = byBoard.flat();
  const [cause] = [
    ...firstOf({
      above: clashes.every(({ b, task }) => isAmong(b, task.queens)),
      'given-ignored': clashes.every(
        ({ a, b, task }) => isAmong(a, task.queens) || isAmong(b, task.queens),
      ),
    }),
    // Among regions, queens that touch are rightly caught by a check of their own.
    ...shortReach(clashes.filter(({ task }) => !task.regions)),
  ];
  // Among regions, two queens that touch may be in one region too, and are then listed under it.
  const telling = clashes.filter((clash) => clash.line !== 'region' || areApart(clash));
  return cause ? [cause] : joinedDiagonals(telling.map(directionOf));
}

/** Rows that are one object, or that are alike and have more than a queen in one column explains. */
const hasSharedRows = (board: Returned): boolean =>
  (Array.isArray(board.value) &&
    Array.isArray(board.value[0]) &&
    board.value[0] === board.value[1]) ||
  (board.queens.length > board.size && new Set(rowsOf(board)).size === 1);

function holdsSolution(engine: Queens, { task, queens, size }: Returned): boolean {
  return !engine.solutions({ ...task, blocked: squaresOutside(size, queens) }).next().done;
}

function crowdsGivenRowsOnly({ task, queens }: Returned): boolean {
  const added = queens.filter((queen) => !isAmong(queen, task.queens));
  return new Set(added.map(({ row }) => row)).size === added.length;
}

const lacksLastLine = ({ queens, size }: Returned): boolean =>
  queens.length === size - 1 &&
  (queens.every(({ row }) => row < size - 1) || queens.every(({ col }) => col < size - 1));

/**
 * What the boards that a program returned give evidence of: where their queens stand, and then how
 * they are written. A line is called unchecked only if `leastBoards` of them have a clash.
 */
export function boardCauses(
  engine: Queens,
  answers: { task: Board; value: Plain }[],
  leastBoards: number,
): Cause[] {
  const boards = answers.flatMap(({ task, value }) => {
    const board = task.size > 1 && readBoard(value, task.size);
    return board ? { ...board, task, value } : [];
  });
  const isMeasuredWrongly = always(
    answers.filter(({ task }) => task.size >= TELLING_SIZE),
    ({ task, value }) =>
      Array.isArray(value) &&
      always(value, (row) => typeof row === 'string' && /^[.Q]*$/.test(row)) &&
      !readBoard(value, task.size),
  );
  if (isMeasuredWrongly) return ['dimensions'];
  const crowded = boards.filter(({ queens, size }) => queens.length > size);
  const placing = firstOf({
    'shared-rows': always(boards, hasSharedRows),
    emptied: always(boards, ({ queens }) => queens.length === 0),
    'last-row': boards.length > 1 && boards.every(lacksLastLine),
    'given-row': always(crowded, crowdsGivenRowsOnly),
    leftovers: always(crowded, (board) => holdsSolution(engine, board)),
    'given-lost':
      boards.filter(({ task, queens }) => task.queens?.some((given) => !isAmong(given, queens)))
        .length >= leastBoards,
  });
  const large = boards.filter(({ size }) => size >= TELLING_SIZE);
  const slips = large[0]?.slips.filter((slip) => large.every((it) => it.slips.includes(slip)));
  return [
    ...(placing.length > 0 ? placing : clashCauses(engine, boards, leastBoards)),
    ...(slips ?? []),
  ];
}

export const isNothing = (value: Plain): boolean =>
  value === null || (Array.isArray(value) && value.length === 0);

/** Every wrong call printed a board, and returned none. */
export const printsBoards = (wrong: Sample[]): boolean =>
  always(
    wrong.filter(({ board }) => board.size >= TELLING_SIZE),
    ({ value, printed, board }) =>
      (isNothing(value) || typeof value === 'boolean') && showsBoard(printed, board.size),
  );
