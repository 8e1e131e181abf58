import { type Algorithm, limits, type Queens, type Tuning } from 'nqueens-wasm';
import { METHOD_LISTINGS, type MethodListing } from '../../listings/index.ts';
import { rulesOf } from '../board/boards.ts';
import type { Settings } from './settings.ts';

/** An algorithm of the module, with its listing. */
export interface SearchMethod extends MethodListing {
  name: Algorithm;
  isLocal: boolean;
  looksAhead: boolean;
  /** It keeps a population. */
  breeds: boolean;
  takesStart: boolean;
  knobs: (keyof Tuning)[];
  largestSize: number;
}

function methodOf(engine: Queens, listing: MethodListing): SearchMethod[] {
  const algorithm = engine.algorithms.find(({ name }) => name === listing.name);
  if (!algorithm) return [];
  const knobs = Object.keys(engine.steps(1, { algorithm: algorithm.name }).tuning);
  const breeds = knobs.includes('population');
  const looksAhead = 'prune' in listing.programs[0].marks;
  const takesStart = algorithm.isLocal && !breeds;
  return [
    { ...listing, ...algorithm, looksAhead, breeds, takesStart, knobs: knobs as (keyof Tuning)[] },
  ];
}

let methods: SearchMethod[] | undefined;

/** In the order of their lessons. */
export const methodsOf = (engine: Queens): SearchMethod[] =>
  (methods ??= METHOD_LISTINGS.flatMap((listing) => methodOf(engine, listing)));

export const methodNamed = (engine: Queens, name: Algorithm): SearchMethod =>
  methodsOf(engine).find((method) => method.name === name) as SearchMethod;

type Methods = Pick<Settings, 'algorithm' | 'rival'>;

/** The method, and its rival if it has one. */
export const methodsIn = (
  engine: Queens,
  { algorithm, rival }: Methods,
): [SearchMethod, ...SearchMethod[]] => [
  methodNamed(engine, algorithm),
  ...(rival ? [methodNamed(engine, rival)] : []),
];

/** The largest board that these methods take, under the rules of the board if there is one. */
export function largestSize(engine: Queens, settings: Methods & Partial<Settings>): number {
  const { board } = settings;
  const sizes = methodsIn(engine, settings).map((method) => method.largestSize);
  return Math.min(...sizes, board && rulesOf(board) !== 'classic' ? limits.rules : Infinity);
}
