// A board may be pasted or dropped on any tab of the Lab, and goes to the tab that can show it.

import { signal } from '@preact/signals';
import { limits, type NormalBoard, type Queens } from 'nqueens-wasm';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Importer, type Read } from '../importing/importer.ts';
import { linkTo } from '../shell/address.ts';
import { LARGEST_EDITED } from '../shell/destinations.ts';
import type { ParamReader } from '../shell/params.ts';
import { rulesOf, withRules } from '../widgets/board/boards.ts';
import { editorLink } from './editor/drafts.ts';

type Tab = 'board' | 'count' | 'huge';

export interface TabProps {
  reader: ParamReader;
  importer: Importer;
}

/** A board that has been read, until its tab takes it. */
const arrived = signal<Read | undefined>(undefined);

/** The importer goes along with a board, as it has the text, the picture and the other boards. */
let carried: Importer | undefined;

const tabFor = ({ size }: Read): Tab => (size > LARGEST_EDITED ? 'huge' : 'board');

export function useImporter(engine: Queens, tab: Tab): Importer {
  const [importer] = useState(() => {
    const brought = carried;
    carried = undefined;
    return (
      brought ??
      new Importer(engine, (read) => {
        arrived.value = read;
      })
    );
  });
  const isPassedOn = useRef(false);
  const read = arrived.value;
  useLayoutEffect(() => {
    if (!read || tabFor(read) === tab) return;
    carried = importer;
    isPassedOn.current = true;
    location.hash =
      tabFor(read) === 'huge' ? linkTo('lab', { tab: 'huge', method: 'text' }) : editorLink.peek();
  }, [read]);
  // The next tab has taken `carried` by the time that this one goes, so it is noted here too.
  useEffect(() => () => void (isPassedOn.current || importer.stop()), []);
  return importer;
}

export function useArrivals(tab: Tab, take: (read: Read) => void): void {
  const read = arrived.value;
  useLayoutEffect(() => {
    if (!read || tabFor(read) !== tab) return;
    arrived.value = undefined;
    take(read);
  }, [read]);
}

/** Most notations say nothing of rules, so a position takes those that were chosen in the editor. */
export function underChosenRules(board: NormalBoard, inView: NormalBoard): NormalBoard {
  const rules = rulesOf(inView);
  const isOpen = rulesOf(board) === 'classic' && board.size <= limits.rules;
  return isOpen && rules !== 'regions' ? withRules(board, rules) : board;
}
