import { chessName, chessSquare, type Marks, type Square } from 'nqueens-wasm';

export const QUEEN = 'Q';
export const CROSS = 'x';
export const NOTHING = '-';

export type Mark = typeof QUEEN | typeof CROSS | typeof NOTHING;

/** A mark and the name of its square, such as "Qd4". */
export type Change = `${Mark}${string}`;

/** The changes of one gesture, with spaces between them: "-d4 Qe4" drags a queen. */
export type Move = string;

/** The player's marks by the names of their squares, the oldest first. */
export type Placed = ReadonlyMap<string, Mark>;

export function positionAfter(moves: readonly Move[], start: Placed = new Map()): Placed {
  const position = new Map(start);
  for (const change of moves.flatMap((move) => move.split(' '))) {
    const name = change.slice(1);
    position.delete(name);
    if (change[0] === QUEEN || change[0] === CROSS) position.set(name, change[0]);
  }
  return position;
}

export function changesBetween(from: Placed, to: Placed): Change[] {
  return [...new Set([...from.keys(), ...to.keys()])]
    .filter((name) => from.get(name) !== to.get(name))
    .map((name): Change => `${to.get(name) ?? NOTHING}${name}`);
}

const namesWith = (mark: Mark, position: Placed): string[] =>
  [...position.keys()].filter((name) => position.get(name) === mark);

const squaresNamed = (names: readonly string[], size: number): Square[] =>
  names.flatMap((name) => chessSquare(name, size) ?? []);

export const marksOf = (position: Placed, size: number): Required<Marks> => ({
  queens: squaresNamed(namesWith(QUEEN, position), size),
  crosses: squaresNamed(namesWith(CROSS, position), size),
});

export const changesTo = (mark: Mark, squares: readonly Square[], size: number): Change[] =>
  squares.map((square): Change => `${mark}${chessName(square, size)}`);
