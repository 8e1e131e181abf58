import type { Board, Order, Square, Tuning } from 'nqueens-wasm';
import { type Card, cardOf, type Program, programOf } from './program.ts';
import { sourceFor } from './rules.ts';
import cpp from './variants/backtracking.cpp?raw';
import javaScript from './variants/backtracking.js?raw';
import java from './variants/Queens.java?raw';
import withBitMasks from './variants/with-bit-masks.py?raw';
import withSets from './variants/with-sets.py?raw';

export type { Card, Program } from './program.ts';

export interface MethodListing {
  /** The file's name, which is the `algorithm` of `steps`. */
  name: string;
  card: Card;
  /** Python first. */
  programs: [Program, ...Program[]];
}

const TRANSLATIONS: Record<string, Program[]> = {
  backtracking: [
    programOf('JavaScript', javaScript),
    programOf('Java', java),
    programOf('C++', cpp),
  ],
};

/** One for each file in methods/, in the order of their lessons. */
export const METHOD_LISTINGS: MethodListing[] = Object.entries(
  import.meta.glob<string>('./methods/*.py', { query: '?raw', import: 'default', eager: true }),
)
  .map(([path, source]): MethodListing => {
    const name = path.slice('./methods/'.length, -'.py'.length);
    const programs = TRANSLATIONS[name] ?? [];
    return { name, card: cardOf(source), programs: [programOf('Python', source), ...programs] };
  })
  .sort((a, b) => a.card.lesson - b.card.lesson);

/** What a local search was set to do. A listing has a constant for each, in capitals. */
export type Constants = Tuning & { start?: Square[] };

/** A method's program for the size and the rules of a board. */
export function programFor(
  { language, source }: Program,
  board: Board,
  order: Order,
  { start, ...tuning }: Constants = {},
): Program {
  const { size, rules = 'classic', regions } = board;
  // The program's rows are then the columns from the left, each read from the bottom.
  const turned = regions?.map((_, col) => regions.map((row) => row[col] as number).reverse());
  const shown = regions
    ? { size, rules: 'regions' as const, regions: order === 'rows' ? regions : turned }
    : { size, rules };
  // A start may leave the given queens out, and a listing needs one in every row.
  const places: number[] = [];
  for (const { row, col } of [...(board.queens ?? []), ...(start ?? [])]) {
    if (order === 'rows') places[row] = col;
    else places[col] = size - 1 - row;
  }
  const values: Record<string, unknown> = { ...tuning, start: start && `[${places.join(', ')}]` };
  const set = source.replace(/^([A-Z]+) = .*/gm, (line, name: string) => {
    const value = values[name.toLowerCase()];
    return value === undefined ? line : `${name} = ${value}`;
  });
  return programOf(language, sourceFor(language, set, shown));
}

/** Checks the earlier queens one by one, and prints every solution. */
export const BACKTRACKING: Program = (METHOD_LISTINGS[0] as MethodListing).programs[0];

/** Keeps sets of the columns and diagonals in use, and prints every solution. */
export const WITH_SETS: Program = programOf('Python', withSets);

/** Keeps them as bit masks, and prints the number of solutions. */
export const WITH_BIT_MASKS: Program = programOf('Python', withBitMasks);
