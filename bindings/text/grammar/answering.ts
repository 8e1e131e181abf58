// Answers for the words beside a position: each is used, shown to be harmless, or refused.
import type { Board } from '../../module/api/board.ts';
import type { Found } from '../notation.ts';
import { failAsUnclear, quoted } from '../span.ts';
import type { Passage, Said } from './passages.ts';
import { MEASURE, mentions, STAMP } from './words.ts';

export type IsSolution = (position: Board | number[]) => boolean;

const ROLES = 'Write "Queens:" before the queens, and "Blocked:" before blocked squares.';

function refuseWords({ line, text }: Said, cause: string, advice = ROLES): never {
  return failAsUnclear(line, `${quoted(text)} ${cause}`, advice);
}

const endsAsLabel = ({ text }: Said, signs: string): boolean =>
  signs.includes(text.trimEnd().at(-1) ?? ' ');

/** What may be said after a position: its size, or anything in brackets or after `#`. */
function isAllowedRemark({ text, meaning }: Said): boolean {
  if (/^[\s,;]*(?:[([#%]|\/\/)/.test(text)) return true;
  return !meaning.isProse && [...meaning.kinds].every((kind) => /name|verb|joining/.test(kind));
}

/** A label is of known words, and any role in it is for the squares that follow. */
function isClearLabel({ meaning, mayLookBack }: Said): boolean {
  const hasRole = mentions(meaning, 'queens', 'block', 'blocked');
  return !meaning.isProse && (meaning.role ? !mayLookBack : !hasRole);
}

/** Refuses words that are wrong whatever the position is, before a fault in that can hide them. */
export function checkWords({ words }: Passage): void {
  for (const said of words) {
    const { place, meaning } = said;
    const isLabel =
      place === 'label' || (place === 'title' && said.leadsOn && endsAsLabel(said, ':='));
    if (place === 'remark' && !isAllowedRemark(said)) {
      refuseWords(
        said,
        'comes after a position, and may change what it means.',
        `${ROLES} A remark goes on a line of its own below, and names no square.`,
      );
    }
    if (isLabel && meaning.kinds.has('other')) {
      refuseWords(said, 'names something that is neither queens nor blocked squares.');
    }
    if (isLabel && mentions(meaning, 'block', 'blocked') && !isClearLabel(said)) {
      refuseWords(said, 'does not say which squares are blocked.');
    }
  }
}

/** Whether words leave it in doubt that what stands beside them is queens. */
function castsDoubt(said: Said, { blocked }: Passage, { shows }: Found): boolean {
  const { place, meaning, leadsOn, text } = said;
  if (shows === 'queens') return false;
  const isLabel = place === 'label' || endsAsLabel(said, shows === 'squares' ? ':=' : '=');
  if (isLabel && said.leadsOn) return !isClearLabel(said);
  const namesOthers = mentions(meaning, 'other', 'block', 'blocked');
  // Squares can be anything, while a list or a matrix is queens unless it is plainly called otherwise.
  if (shows === 'size') return namesOthers && !meaning.isProse && !/\d/.test(text);
  if (meaning.role && leadsOn) return !!said.mayLookBack;
  if (place === 'remark') return meaning.isProse || namesOthers;
  if (mentions(meaning, 'squares', 'other') || (namesOthers && !blocked)) return true;
  // A line straight above squares may say what they are, unless it has a number or names a board.
  const isTitle = /\d|^\W*$/.test(text) || meaning.kinds.has('name');
  return !!leadsOn && meaning.isProse && !isTitle;
}

/** A solution is no accident, and so is read whatever words it comes with. */
export function doubtCheckFor(passage: Passage, first: Found, isSolution: IsSolution) {
  const doubt = passage.words.find((said) => castsDoubt(said, passage, first));
  return ({ board, columns }: Found): void => {
    if (!doubt || (board.size > 3 && isSolution(columns ?? board))) return;
    refuseWords(doubt, 'does not say that these are queens.');
  };
}

/** Two small numbers side by side, or one that is a whole cell of a table. */
const MAY_BE_SQUARE = /(?<!\d)\d{1,3} ?[, \t] ?\d{1,3}(?!\d)|\S[,;\t]\d{1,3}(?![^,;\t])/;

/**
 * Each size in the words is that of a board `near` them. Beside squares, no title holds another
 * square, nor a number that could be their size if that was `assumed`.
 */
export function checkNumbers(words: Said[], last: Found, near: number[], isAssumed: boolean): void {
  const { size, queens, blocked } = last.board;
  const isRival = (number: number): boolean => number !== size && !near.includes(number);
  const areSquares = last.shows === 'squares';
  // A list of runs may name sizes that have no board.
  if (!areSquares && words.some(({ meaning }) => !meaning.sizes.every(isRival))) return;
  const isFull = size > 3 && queens.length === size;
  const reach = (): number =>
    [...queens, ...blocked].reduce((most, { row, col }) => Math.max(most, size - row, col + 1), 4);
  const least = areSquares && isAssumed && !isFull ? Math.min(size, reach()) : Infinity;
  for (const said of words) {
    const { line, text, meaning, place } = said;
    const bare = () => text.replace(STAMP, '').replace(MEASURE, '');
    if (
      areSquares &&
      !isFull &&
      place === 'title' &&
      meaning.isProse &&
      MAY_BE_SQUARE.test(bare())
    ) {
      refuseWords(said, 'may hold one more square.');
    }
    const counts = [
      ...meaning.queenCounts.filter((count) => count > 3),
      ...meaning.looseNumbers.filter((number) => number >= least && number < 1000),
    ].filter((count) => count !== queens.length && count !== blocked.length);
    const rival = [...meaning.sizes, ...counts].find(isRival);
    if (rival === undefined) continue;
    const cause = `${quoted(text)} may give the size as ${rival}, but the board was read as size ${size}.`;
    failAsUnclear(line, cause, `Write n = ${rival} above squares, or remove the line.`);
  }
}
