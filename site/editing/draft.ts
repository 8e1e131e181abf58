// A board being drawn keeps what its size and rules cannot show, so that changing them loses nothing.
import { chessSquare, limits, type NormalBoard, type Rules, type Square } from 'nqueens-wasm';
import { cleared, emptyBoard, rulesOf } from '../widgets/board/boards.ts';
import { namesOf } from '../widgets/board/codec.ts';
import { fitted, isPainted, overlaid, type Painting, paintingOn, unpainted } from './painting.ts';

/** Squares are named as in chess, as those names hold at every size. */
export interface Draft {
  board: NormalBoard;
  /** The marks that lie beyond the board's edge. */
  outside: { queens: string[]; blocked: string[] };
  /** The squares whose marks came with an example, and are not the user's own. */
  lent: string[];
  /** As it stood at the last change of size or rules. */
  painting?: Painting | undefined;
}

export const draftOf = (board: NormalBoard): Draft => ({
  board,
  outside: { queens: [], blocked: [] },
  lent: [],
});

export const exampleDraft = (board: NormalBoard): Draft => ({
  ...draftOf(board),
  lent: namesOf([...board.queens, ...board.blocked], board.size),
});

export const withoutMarks = ({ board, painting }: Draft): Draft => ({
  ...draftOf(cleared(board)),
  painting,
});

export function withoutPainting(draft: Draft): Draft {
  const { colours: _colours, ...board } = draft.board;
  return { ...draft, board: { ...board, regions: unpainted(board.size) }, painting: undefined };
}

/** With the strokes since the last change of size or rules. */
function wholePainting({ board, painting }: Draft): Painting | undefined {
  if (!board.regions) return painting;
  if (!painting) return isPainted(board) ? paintingOn(board) : undefined;
  const isAsFitted = String(board.regions) === String(fitted(painting, board.size).regions);
  return isAsFitted ? painting : overlaid(painting, paintingOn(board));
}

/** An example is a puzzle under its own rules alone, so other rules take its marks away. */
export function reshaped(draft: Draft, wanted: number, rules: Rules): Draft {
  const size = rules === 'classic' ? wanted : Math.min(wanted, limits.rules);
  const lent = rules === rulesOf(draft.board) ? draft.lent : [];
  const dropped = draft.lent.filter((name) => !lent.includes(name));
  const [queens, blocked] = (['queens', 'blocked'] as const).map((kind) =>
    [...namesOf(draft.board[kind], draft.board.size), ...draft.outside[kind]].filter(
      (name) => !dropped.includes(name),
    ),
  ) as [string[], string[]];
  const inside = (names: string[]): Square[] => names.flatMap((it) => chessSquare(it, size) ?? []);
  const beyond = (names: string[]): string[] => names.filter((it) => !chessSquare(it, size));
  const painting = wholePainting(draft);
  const ground =
    rules === 'regions'
      ? { size, rules, ...(painting ? fitted(painting, size) : { regions: unpainted(size) }) }
      : emptyBoard(size, rules);
  return {
    board: { ...ground, queens: inside(queens), blocked: inside(blocked) },
    outside: { queens: beyond(queens), blocked: beyond(blocked) },
    lent,
    painting,
  };
}

/** Says where the user's work has gone, if some of it is out of sight. */
export function keptSentence({ board, outside, lent, painting }: Draft): string {
  const isCut =
    [...outside.queens, ...outside.blocked].some((name) => !lent.includes(name)) ||
    (board.regions && painting && painting.regions.length > board.size);
  return [
    isCut && 'What does not fit comes back on a larger board.',
    painting && !board.regions && 'The painting comes back with the rules Regions.',
  ]
    .filter(Boolean)
    .join(' ');
}
