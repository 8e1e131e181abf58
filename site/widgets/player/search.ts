import type { Order, Queens, Square } from 'nqueens-wasm';
import { describeStep, type Frame, type Naming } from 'nqueens-wasm/words';
import { counted, lineNoun, orderAsStart, Search } from '../../../bindings/teaching/index.ts';
import { regionNamesFor } from '../board/regions.ts';
import { tuningOf } from './knobs.ts';
import { methodNamed, type SearchMethod } from './methods.ts';
import type { Settings } from './settings.ts';

/** A search whose method has a listing. Of the settings' knobs, it takes those that apply to it. */
export class ListedSearch extends Search<SearchMethod> {
  readonly start: Square[] | undefined;

  constructor(engine: Queens, settings: Settings) {
    const method = methodNamed(engine, settings.algorithm);
    const queens = method.takesStart ? settings.start : undefined;
    const start = queens && { size: settings.board.size, queens };
    const knobs = { ...tuningOf(settings.tuning, method.knobs), start };
    super(engine, method, { ...settings, knobs });
    this.start = queens;
  }
}

/** The order in which given queens that clash could be the start of a local search instead. */
export const orderOfOffer = (
  { state, step }: Frame,
  { board, order }: Search,
): Order | undefined =>
  !step && state.outcome === 'exhausted' ? orderAsStart(board, order) : undefined;

/** How squares and regions are named. */
export interface Wording {
  naming: Naming;
  hasLetters?: boolean;
}

/** What has just happened, and why; or at the start, what to do. */
export function sentenceFor(frame: Frame, search: ListedSearch, wording: Wording): string {
  const { engine, board, options } = search;
  if (orderOfOffer(frame, search)) {
    return 'These given queens attack each other. Use them as a start, and a local search can move them.';
  }
  if (!frame.step && search.method.takesStart && !engine.conflicts(board).next().done) {
    return `Given queens that clash leave no solution on this board. To start from them, put one in each ${lineNoun(search.order)}.`;
  }
  if (!frame.step && frame.state.outcome === 'running') {
    if (search.start) {
      return `Press Play to start from these queens, or pick a square to move the queen of its ${lineNoun(search.order)} there.`;
    }
    const given = board.queens.length;
    const toPlace = counted(board.size - given, given > 0 ? 'more queen' : 'queen');
    return `Press Play to place ${toPlace} so that none attacks another, or pick squares to set up the board.`;
  }
  const regionNames = regionNamesFor(wording.hasLetters);
  return describeStep(engine, board, frame, { ...options, naming: wording.naming, regionNames });
}
