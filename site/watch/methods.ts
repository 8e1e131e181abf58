import type { Algorithm } from 'nqueens-wasm';
import { METHOD_LISTINGS, type MethodListing } from '../listings/index.ts';

export interface Method extends MethodListing {
  name: Algorithm;
  isLocal: boolean;
  looksAhead: boolean;
  largestSize: number;
}

/** All that the view knows of a method comes from its listing. */
export const METHODS = METHOD_LISTINGS.map((listing): Method => {
  const { marks } = listing.programs[0];
  const isLocal = 'move' in marks;
  const name = listing.name as Algorithm;
  return {
    ...listing,
    name,
    isLocal,
    looksAhead: 'prune' in marks,
    largestSize: isLocal ? 64 : 32,
  };
}) as [Method, ...Method[]];

export const methodNamed = (name: string): Method | undefined =>
  METHODS.find((method) => method.name === name);
