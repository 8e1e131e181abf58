import type { Queens, Solution, Symmetries } from 'nqueens-wasm';

export interface Image {
  name: string;
  solution: Solution;
  /** The CSS turn that takes the board there: an axis, and degrees about it. */
  turn: [axis: string, degrees: number];
  /** The name of an earlier image that is the same board. */
  sameAs: string | undefined;
}

const SYMMETRIES: Record<keyof Symmetries, [name: string, axis: string, degrees: number]> = {
  identity: ['As it is', '0, 0, 1', 0],
  rotate90: ['Right turn', '0, 0, 1', 90],
  rotate180: ['Half turn', '0, 0, 1', 180],
  rotate270: ['Left turn', '0, 0, 1', -90],
  flipLeftRight: ['Left–right mirror', '0, 1, 0', 180],
  flipTopBottom: ['Top–bottom mirror', '1, 0, 0', 180],
  flipDiagonal: ['Diagonal mirror', '1, -1, 0', 180],
  flipAntiDiagonal: ['Other diagonal', '1, 1, 0', 180],
};

/** The eight turns and mirrors of a solution. */
export function imagesOf(engine: Queens, original: Solution): Image[] {
  const symmetries = engine.symmetries(original);
  const firstNames = new Map<string, string>();
  return Object.entries(SYMMETRIES).map(([key, [name, ...turn]]) => {
    const solution = symmetries[key as keyof Symmetries];
    const sameAs = firstNames.get(String(solution));
    if (!sameAs) firstNames.set(String(solution), name);
    return { name, solution, turn, sameAs };
  });
}

export const classSize = (images: Image[]): number => images.filter(({ sameAs }) => !sameAs).length;

/** Digits where they fit, and otherwise the squares. */
export const shortName = (engine: Queens, solution: Solution): string =>
  engine.format(solution, solution.length <= 9 ? 'digits' : 'algebraic');
