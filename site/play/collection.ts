import type { Queens, Solution } from 'nqueens-wasm';

export const LARGEST_COLLECTION = 10;

/** Solutions and classes are numbered from 1 in this order, as in the Solutions view. */
const ORDER = { order: 'columns' } as const;

const catalogues = new Map<number, { solutions: Solution[]; classes: string[] }>();

function catalogueOf(engine: Queens, size: number): { solutions: Solution[]; classes: string[] } {
  const catalogue = catalogues.get(size) ?? {
    solutions: [...engine.solutions(size, ORDER)],
    classes: [...engine.solutions(size, { ...ORDER, unique: true })].map(String),
  };
  catalogues.set(size, catalogue);
  return catalogue;
}

export const numberOf = (engine: Queens, solution: Solution): number =>
  catalogueOf(engine, solution.length).solutions.map(String).indexOf(String(solution)) + 1;

const classOf = (engine: Queens, solution: Solution): number =>
  catalogueOf(engine, solution.length).classes.indexOf(String(engine.canonical(solution, ORDER))) +
  1;

export interface Collection {
  solutionCount: number;
  classCount: number;
  /** For each class found, in order, the first of its solutions that the player found. */
  finds: { classNumber: number; number: number; solution: Solution }[];
}

export function collectionOf(
  engine: Queens,
  size: number,
  found: readonly number[] = [],
): Collection {
  const { solutions, classes } = catalogueOf(engine, size);
  const finds: Collection['finds'] = [];
  for (const number of found) {
    const solution = solutions[number - 1];
    if (!solution) continue;
    const classNumber = classOf(engine, solution);
    finds[classNumber] ??= { classNumber, number, solution };
  }
  return { solutionCount: solutions.length, classCount: classes.length, finds: finds.flat() };
}
