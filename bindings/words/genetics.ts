// What sentences and pictures of a genetic search are made of.
import type { Order, Square } from '../module/api/board.ts';
import type { Individual } from '../module/api/search.ts';
import type { Search } from './search.ts';
import { isAmong } from './squares.ts';
import type { Frame } from './types.ts';

/** The textbook's fitness: the pairs of queens that do not attack each other. */
export const fitnessOf = (conflicts: number, size: number): number =>
  (size * (size - 1)) / 2 - conflicts;

export const queensOfIndividual = ({ columns }: Individual, order: Order): Square[] =>
  columns.map((place, line) =>
    order === 'rows' ? { row: line, col: place } : { row: place, col: line },
  );

/** Places in the population count from 0, and people count from 1. */
export const individualName = (place: number): string => `no. ${place + 1}`;

/** Just after a selection or a crossover: the parents' queens that the board on show has not. */
export function queensLeftOut({ state, step }: Frame, { order }: Search): Square[] {
  if (step?.type !== 'select' && step?.type !== 'crossover') return [];
  const [first = [], second = []] = step.parents.map((place) =>
    queensOfIndividual(state.population?.[place] as Individual, order),
  );
  return [...first, ...second].filter((queen) => !isAmong(queen, state.queens));
}
