import { narrate } from '../../../bindings/teaching/sentence.ts';
import { counted } from '../../ui/numbers.ts';
import type { Naming } from '../board/squares.ts';
import { unitName } from '../board/words.ts';
import type { Frame } from './run.ts';
import type { Search } from './search.ts';

/** How squares and regions are named. */
export interface Wording {
  naming: Naming;
  hasLetters?: boolean;
}

/** What has just happened, and why; or at the start, what to do. */
export function sentenceFor(frame: Frame, search: Search, wording: Wording): string {
  const { board } = search;
  if (!frame.step && frame.state.outcome === 'running') {
    const given = board.queens.length;
    const toPlace = counted(board.size - given, given > 0 ? 'more queen' : 'queen');
    return `Press Play to place ${toPlace} so that none attacks another, or pick squares to set up the board.`;
  }
  const regionName = (region: number): string =>
    unitName({ region }, { ...board, ...wording }, wording.naming);
  return narrate(frame, search, { naming: wording.naming, regionName });
}
