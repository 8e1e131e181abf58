import type { Queens } from 'nqueens-wasm';
import { describeStep, type Frame, type Naming } from 'nqueens-wasm/words';
import { counted, Search } from '../../../bindings/teaching/index.ts';
import { regionNamesFor } from '../board/regions.ts';
import { methodNamed, type SearchMethod } from './methods.ts';
import type { Settings } from './settings.ts';

/** A search whose method has a listing. */
export class ListedSearch extends Search<SearchMethod> {
  constructor(engine: Queens, settings: Settings) {
    super(engine, methodNamed(engine, settings.algorithm), settings);
  }
}

/** How squares and regions are named. */
export interface Wording {
  naming: Naming;
  hasLetters?: boolean;
}

/** What has just happened, and why; or at the start, what to do. */
export function sentenceFor(frame: Frame, search: ListedSearch, wording: Wording): string {
  const { engine, board, options } = search;
  if (!frame.step && frame.state.outcome === 'running') {
    const given = board.queens.length;
    const toPlace = counted(board.size - given, given > 0 ? 'more queen' : 'queen');
    return `Press Play to place ${toPlace} so that none attacks another, or pick squares to set up the board.`;
  }
  const regionNames = regionNamesFor(wording.hasLetters);
  return describeStep(engine, board, frame, { ...options, naming: wording.naming, regionNames });
}
