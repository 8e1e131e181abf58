// The three grades, written straight from their definitions. Nothing here calls the module.
import { isSame, lineBetween } from '../support/reference.js';

export const GRADES = ['easy', 'medium', 'hard'];

const isOn = (line, square) => line.row === square.row || line.col === square.col;

export const withQueen = ({ free, lines }, queen) => ({
  free: free.filter((square) => !isSame(square, queen) && !lineBetween(square, queen)),
  lines: lines.filter((line) => !isOn(line, queen)),
});

/** The free squares, and the lines that still need a queen. */
export function positionOf({ size, queens = [], blocked = [] }, marks = {}) {
  const indices = [...Array(size).keys()];
  const closed = [...blocked, ...(marks.crosses ?? [])];
  const empty = {
    free: indices
      .flatMap((row) => indices.map((col) => ({ row, col })))
      .filter((square) => !closed.some((other) => isSame(other, square))),
    lines: indices.flatMap((index) => [{ row: index }, { col: index }]),
  };
  return [...queens, ...(marks.queens ?? [])].reduce(withQueen, empty);
}

export const freeOn = ({ free }, line) => free.filter((square) => isOn(line, square));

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

export function finishes(grade, board) {
  let position = positionOf(board);
  while (position.lines.length > 0) {
    const [queen] = lastSquares(position);
    if (queen) {
      position = withQueen(position, queen);
      continue;
    }
    const crosses = grade === 'easy' ? [] : refuted(position, grade === 'hard' ? 4 : 0);
    if (crosses.length === 0) return false;
    position = { ...position, free: position.free.filter((square) => !crosses.includes(square)) };
  }
  return true;
}
