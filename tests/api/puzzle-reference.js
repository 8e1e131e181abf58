// The grades, written straight from their definitions. Nothing here calls the module.
import { isSame } from '../support/reference.js';
import { lineUnder, solutionsUnder, squaresOf } from '../support/rules.js';

export const GRADES = ['easy', 'medium', 'hard'];

const indexOn = (board, kind, square) =>
  kind === 'region' ? board.regions[square.row][square.col] : square[kind];

const kindOf = (line) => Object.keys(line)[0];

export const isOn = (board, line, square) =>
  indexOn(board, kindOf(line), square) === line[kindOf(line)];

export const withQueen = ({ board, free, lines }, queen) => ({
  board,
  free: free.filter((square) => !isSame(square, queen) && !lineUnder(board, square, queen)),
  lines: lines.filter((line) => !isOn(board, line, queen)),
});

const kindsOf = (board) => (board.regions ? ['row', 'col', 'region'] : ['row', 'col']);

/** The free squares, and the rows, columns and regions that still need a queen. */
export function positionOf(board, marks = {}) {
  const { size, queens = [], blocked = [] } = board;
  const closed = [...blocked, ...(marks.crosses ?? [])];
  const empty = {
    board,
    free: squaresOf(size).filter((square) => !closed.some((other) => isSame(other, square))),
    lines: kindsOf(board).flatMap((kind) =>
      Array.from({ length: size }, (_, index) => ({ [kind]: index })),
    ),
  };
  return [...queens, ...(marks.queens ?? [])].reduce(withQueen, empty);
}

export function freeOn({ board, free }, line) {
  const kind = kindOf(line);
  return free.filter((square) => indexOn(board, kind, square) === line[kind]);
}

const roomOf = (position) => position.lines.map((line) => freeOn(position, line));

export const lastSquares = (position) => [
  ...new Set(roomOf(position).flatMap((room) => (room.length === 1 ? room : []))),
];

/** Whether at most `length` forced queens, in any order, leave a line empty. */
const collapses = (position, length) =>
  roomOf(position).some((room) => room.length === 0) ||
  (length > 0 &&
    lastSquares(position).some((queen) => collapses(withQueen(position, queen), length - 1)));

export const refuted = (position, length) =>
  position.free.filter((square) => collapses(withQueen(position, square), length));

function subsetsOf(items, most) {
  const sets = [[]];
  for (const item of items) {
    for (const set of sets.filter(({ length }) => length < most)) sets.push([...set, item]);
  }
  return sets;
}

/** What is crossed because at most `most` units lie within as many of another kind. */
export function displaced(position, most) {
  const { board, free, lines } = position;
  if (!board.regions) return [];
  return kindsOf(board).flatMap((inner) =>
    subsetsOf(
      lines.filter((line) => inner in line),
      most,
    ).flatMap((units) => {
      const inside = units.flatMap((unit) => freeOn(position, unit));
      return kindsOf(board).flatMap((outer) => {
        const met = new Set(inside.map((square) => indexOn(board, outer, square)));
        if (met.size !== units.length) return [];
        return free.filter((it) => met.has(indexOn(board, outer, it)) && !inside.includes(it));
      });
    }),
  );
}

function crossesAt(grade, position) {
  if (grade === 'easy' && !position.board.regions) return [];
  const simplest = refuted(position, 0);
  if (simplest.length > 0 || grade === 'easy') return simplest;
  if (grade === 'medium') return displaced(position, 3);
  return [...displaced(position, Infinity), ...refuted(position, 4)];
}

export function finishes(grade, board) {
  let position = positionOf(board);
  while (position.lines.length > 0) {
    const [queen] = lastSquares(position);
    if (queen) {
      position = withQueen(position, queen);
      continue;
    }
    const crosses = crossesAt(grade, position);
    if (crosses.length === 0) return false;
    position = { ...position, free: position.free.filter((square) => !crosses.includes(square)) };
  }
  return true;
}

export function gradeOf(board) {
  const { length } = solutionsUnder(board);
  if (length !== 1) return length === 0 ? 'none' : 'several';
  return GRADES.find((grade) => finishes(grade, board)) ?? 'expert';
}

/** Blocks squares until one solution is left, if there is any. */
export function narrowed(board) {
  const [kept, ...others] = solutionsUnder(board);
  const blocked = [...(board.blocked ?? [])];
  for (const other of others) {
    if (blocked.some(({ row, col }) => other[row] === col)) continue;
    const row = other.findIndex((col, index) => col !== kept[index]);
    blocked.push({ row, col: other[row] });
  }
  return { queens: [], ...board, blocked };
}

export function isInOnePiece(squares) {
  const reached = new Set(squares.slice(0, 1));
  for (const { row, col } of reached) {
    for (const it of squares)
      if (Math.abs(it.row - row) + Math.abs(it.col - col) === 1) reached.add(it);
  }
  return reached.size === squares.length;
}

/** Whether the regions keep to the limits of a patchwork. */
export function isWellShaped({ size, regions }) {
  const groups = regions.map((_, region) =>
    squaresOf(size).filter(({ row, col }) => regions[row][col] === region),
  );
  return (
    groups.every((it) => it.length > 1 && it.length <= 0.4 * size * size && isInOnePiece(it)) &&
    groups.filter((it) => it.length === 2).length <= size / 4
  );
}
