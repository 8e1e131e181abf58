// The one place that answers for the words in a text: each is used, shown to be harmless, or refused.
import type { Board } from '../../module/api/board.ts';
import type { ParseOptions } from '../../module/api/solve.ts';
import { type Claim, claimsIn, roleOf } from './claims.ts';
import type { Form, Found, Passage } from './form.ts';
import { boardOf, fail, failAsUnclear, quoted } from './form.ts';
import { EXAMPLES, type Fragment, piecesIn, refuseAsNoPosition } from './pieces.ts';
import { mayBeSizesIn, NOT_QUEENS, namesQueens, orderIn, saysMore, sizesIn } from './words.ts';

export interface Reader extends ParseOptions {
  forms: Form[];
  isSolution(position: Board | number[]): boolean;
  /** Gets the words that were not used. */
  onSkip?(words: Fragment): void;
}

const ROLES = 'Write "Queens:" before the queens, and "Blocked:" before blocked squares.';
const hasAllQueens = ({ board }: Found) => board.size > 3 && board.queens.length === board.size;
const isUnused = ({ kind, text }: Fragment) =>
  saysMore(text) || (kind === 'title' && !/[a-z]/i.test(text));

/** The first words that leave it in doubt whether the position beside them is of queens. */
const doubtIn = ({ words, hasBlocked }: Claim, { shows }: Found): Fragment | undefined =>
  words.find((some) => {
    const { kind, text } = some;
    if (shows === 'queens' || roleOf(some) === 'blocked' || !saysMore(text)) return false;
    const leadsOn = (shows === 'squares' ? /\w\s*[:=]\s*$/ : /\w\s*=\s*$/).test(text.slice(-99));
    if (kind === 'label' || leadsOn) return NOT_QUEENS.test(text) || !namesQueens(text);
    return NOT_QUEENS.test(text) && shows === 'squares' && !hasBlocked;
  });

/** A solution is no accident, and so is read under any label that does not call it something else. */
function settle({ line, text }: Fragment, found: Found, { isSolution }: Reader): void {
  const isCalledOther = NOT_QUEENS.test(text) && /[:=]/.test(text);
  if (!isCalledOther && found.board.size > 3 && isSolution(found.columns ?? found.board)) return;
  failAsUnclear(line, `${quoted(text)} does not say that these are queens.`, ROLES);
}

/** Each size in the words is that of a board `near` them, and a size that we assumed has no rival. */
function checkSizes(words: Fragment[], last: Found, near: number[], isAssumed: boolean): void {
  const { size, queens, blocked } = last.board;
  const isRival = (number: number): boolean => number !== size && !near.includes(number);
  const isNoCount = (number: number) => number !== queens.length && number !== blocked.length;
  // A list of runs may name sizes that have no board.
  if (last.shows !== 'squares' && words.some(({ text }) => !sizesIn(text).every(isRival))) return;
  for (const { line, text } of words) {
    const counts = mayBeSizesIn(text, isAssumed).filter(isNoCount);
    const rival = [...sizesIn(text), ...counts].find(isRival);
    const cause = `${quoted(text)} may give the size as ${rival}, but the board was read as size ${size}.`;
    if (rival) failAsUnclear(line, cause, `Write n = ${rival} above squares, or remove the line.`);
  }
}

/** A stray line in the middle of a board must not make two boards of it. */
function mayGoOn({ heading: a }: Claim, last: Found, { heading: b }: Claim, next: Found): boolean {
  const [above, below] = [a, b].map((words) => words?.text.replace(/\d+/g, '').trim());
  if (a && above === below) return false;
  if ([last, next].some(({ board, shows }) => shows === 'squares' && !board.queens[0])) return true;
  const areLabels = a && !roleOf(a) && above?.endsWith(':') && below?.endsWith(':');
  if (areLabels || b?.kind === 'label') return false;
  return Boolean((last.mayBePiece || next.mayBePiece) && (b || last.shows === next.shows));
}

/** A text with no position is the empty board if it gives a size, and says that or no more. */
function emptyBoard({ words }: Claim, size: number | undefined): Found {
  const hasRole = words.some(roleOf);
  const others = words.filter((some) => isUnused(some) && (!hasRole || NOT_QUEENS.test(some.text)));
  // A line with a number in it is likelier than a heading to be the one that was meant.
  const meant = others.find(({ text }) => /\d/.test(text)) ?? others[0];
  if (!words[0]) fail(1, 'the text is empty.', EXAMPLES);
  if (meant || !size) return refuseAsNoPosition(meant ?? words[0]);
  return { board: boardOf(size, [], [], 'a size alone'), line: 1, shows: 'squares' };
}

export function* boardsIn(text: string, reader: Reader): Generator<Found> {
  const { forms, isSolution, onSkip, ...options } = reader;
  let [size, order, above, last]: [number?, Passage['order']?, Claim?, Found?] = [];
  const stated = new Set<number | undefined>();
  for (const claim of claimsIn(text, piecesIn(text, forms))) {
    for (const some of claim.words.filter(isUnused)) onSkip?.(some);
    // Only the first board of a text can have its size as a bare number above it.
    const lead: string[] = above || !claim.heading ? [''] : [];
    const heading = lead.concat(claim.words.map((some) => some.text)).join('\n');
    [size, order] = [options.size ?? sizesIn(heading).at(-1) ?? size, orderIn(heading, order)];
    const passage: Passage = { ...options, ...claim, size, heading, order };
    stated.add(size);
    const near = [last?.board.size ?? 0];
    let doubt: Fragment | undefined;
    for (const found of claim.forms[0]?.read(passage) ?? [emptyBoard(claim, size)]) {
      const { board, line } = found;
      if (above !== claim) [doubt, near[1]] = [doubtIn(claim, found), board.size];
      if (doubt) settle(doubt, found, reader);
      if (claim.hasBlocked && !board.blocked[0]) fail(line, 'these are no squares.', ROLES);
      const least = Math.min(board.size, last?.board.size ?? 4);
      const isStray = last && least < 4 && board.size !== last.board.size && !stated.has(least);
      if (isStray || (above && last && above !== claim && mayGoOn(above, last, claim, found))) {
        const advice = 'Write each board in one notation and one piece, and number the boards.';
        failAsUnclear(line, 'it is not clear whether this is a board of its own.', advice);
      }
      [above, last] = [claim, found];
      yield found;
    }
    if (!last || above !== claim) return refuseAsNoPosition(claim);
    checkSizes(claim.words, last, near, last.shows === 'squares' && !hasAllQueens(last) && !size);
  }
}
