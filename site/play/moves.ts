import type { Marks, Square } from 'nqueens-wasm';
import { squareNamed } from '../widgets/board/squares.ts';

export const QUEEN = 'Q';
export const CROSS = 'x';
export const NOTHING = '-';

export type Mark = typeof QUEEN | typeof CROSS | typeof NOTHING;

/** A mark and the name of its square, such as "Qd4". */
export type Change = `${Mark}${string}`;

/** The changes of one gesture, with spaces between them: "-d4 Qe4" drags a queen. */
export type Move = string;

/** The player's marks by the names of their squares, the oldest first. */
export type Position = ReadonlyMap<string, Mark>;

export function positionAfter(moves: readonly Move[], start: Position = new Map()): Position {
  const position = new Map(start);
  for (const change of moves.flatMap((move) => move.split(' '))) {
    const name = change.slice(1);
    position.delete(name);
    if (change[0] === QUEEN || change[0] === CROSS) position.set(name, change[0]);
  }
  return position;
}

export function changesBetween(from: Position, to: Position): Change[] {
  return [...new Set([...from.keys(), ...to.keys()])]
    .filter((name) => from.get(name) !== to.get(name))
    .map((name): Change => `${to.get(name) ?? NOTHING}${name}`);
}

const namesWith = (mark: Mark, position: Position): string[] =>
  [...position.keys()].filter((name) => position.get(name) === mark);

export const squaresNamed = (names: readonly string[], size: number): Square[] =>
  names.flatMap((name) => squareNamed(name, size) ?? []);

export const marksOf = (position: Position, size: number): Required<Marks> => ({
  queens: squaresNamed(namesWith(QUEEN, position), size),
  crosses: squaresNamed(namesWith(CROSS, position), size),
});
