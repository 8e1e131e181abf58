import { type Algorithm, limits, type Queens } from 'nqueens-wasm';
import { METHOD_LISTINGS, type MethodListing } from '../../listings/index.ts';
import { rulesOf } from '../board/boards.ts';
import type { Settings } from './settings.ts';

/** An algorithm of the module, with its listing. */
export interface SearchMethod extends MethodListing {
  name: Algorithm;
  isLocal: boolean;
  looksAhead: boolean;
  largestSize: number;
}

/** In the order of their lessons. */
export const methodsOf = (engine: Queens): SearchMethod[] =>
  METHOD_LISTINGS.flatMap((listing) => {
    const algorithm = engine.algorithms.find(({ name }) => name === listing.name);
    const looksAhead = 'prune' in listing.programs[0].marks;
    return algorithm ? { ...listing, ...algorithm, looksAhead } : [];
  });

export const methodNamed = (engine: Queens, name: Algorithm): SearchMethod =>
  methodsOf(engine).find((method) => method.name === name) as SearchMethod;

/** The largest board that these methods take, under the rules of the board if there is one. */
export function largestSize(
  engine: Queens,
  {
    algorithm,
    rival = algorithm,
    board,
  }: Pick<Settings, 'algorithm' | 'rival'> & Partial<Settings>,
): number {
  const sizes = [algorithm, rival].map((name) => methodNamed(engine, name).largestSize);
  return Math.min(...sizes, board && rulesOf(board) !== 'classic' ? limits.rules : Infinity);
}
