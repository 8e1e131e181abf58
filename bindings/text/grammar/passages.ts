// Gathers pieces into passages: the data that belongs together, with the words above it and in it.
import type { Island } from '../notation.ts';
import { isFrame, isSolid } from '../rows.ts';
import { checkAmount, countLineEnds, firstLineOf, linesOf, type Span } from '../span.ts';
import { MOST_LABELS, type Piece } from './pieces.ts';
import { type Meaning, meaningOf, type Words } from './words.ts';

export interface Said extends Words {
  meaning: Meaning;
  /** Whether data follows it on its line, or on the next. */
  leadsOn?: boolean;
  /** Whether it may as well be about the squares before it, as in `b4 blocked d5`. */
  mayLookBack?: boolean;
  /** Whether the data after it took its role. */
  givesRole?: boolean;
}

/** The last one also has the words below it. A text with no data has one with only words. */
export interface Passage {
  words: Said[];
  /** The words that it begins after. */
  heading?: Said;
  queens?: Span;
  blocked?: Span;
  island?: Island;
}

/** Blanks, brackets and rules are no position, and only belong to one that is open. */
function hasContent(span: Span): boolean {
  for (const { text } of linesOf(span)) {
    if (/[^\s,;"'()[\]{}]/.test(text) && !isFrame(text) && !isSolid(text)) return true;
  }
  return false;
}

/** Puts the pieces of one role together, with as many line ends between them as the text has. */
class Gathered implements Span {
  readonly line: number;
  text = '';
  #lastLine: number;

  constructor(line: number) {
    this.line = line;
    this.#lastLine = line;
  }

  add({ line, text }: Span): void {
    const gap = this.text && line === this.#lastLine && !/^\n/.test(text) ? ' ' : '';
    this.text += gap + '\n'.repeat(line - this.#lastLine) + text;
    this.#lastLine = line + countLineEnds(text);
  }
}

interface Open extends Passage {
  queens?: Gathered;
  blocked?: Gathered;
}

const isOneSquare = ({ text }: Span): boolean =>
  /^\W*(?:[a-z]+\d+|\d+\D+\d+)\W*$/i.test(text.slice(0, 99));

/** Whether the words before some data leave it on the board above. */
function goesOn(passage: Passage, words: Said[], data: Span): boolean {
  const last = words.at(-1);
  if (passage.island || !(passage.queens ?? passage.blocked)) return false;
  if (!last) return true;
  const { role, isSingular, kinds, isProse } = last.meaning;
  if (words.some(({ meaning }) => meaning.kinds.has('name') || meaning.sizes[0])) return false;
  if (role)
    return (
      isSingular || !passage[role] || role === 'blocked' || last.line === passage.heading?.line
    );
  // A numbering is of queens or of boards, and `and` joins whatever stands round it.
  const isNumbering = kinds.size === 0 || kinds.has('queen');
  return last.place === 'label' && !isProse && (!isNumbering || isOneSquare(data));
}

/** `Blocked:`, `queens on` and `block(` are tied to what follows them. `is blocked` is not. */
const pointsTo = ({ text }: Words, data: Span): boolean =>
  !/^\W*(?:is|are)\b/i.test(text) &&
  (/(?:[:=]|\b(?:on|at|are|be))\s*$/i.test(text) || /^[([]/.test(data.text));

export function* passagesIn(pieces: Iterable<Piece>): Generator<Passage> {
  const meanings = new Map<string, Meaning>();
  let passage: Open = { words: [] };
  let words: Said[] = [];
  let role: 'queens' | 'blocked' = 'queens';
  /** Brackets that open the next data, or rows with nothing in them. */
  let opening: Span[] = [];
  /** Where the last data ended. */
  let lineAbove = 0;

  for (const piece of pieces) {
    if (piece.place !== 'data' && piece.place !== 'island') {
      const meaning = meanings.get(piece.text) ?? meaningOf(piece.text);
      if (meanings.size < 1000) meanings.set(piece.text, meaning);
      const amount = words.push(Object.assign(piece, { meaning })) + passage.words.length;
      checkAmount(piece.line, amount, MOST_LABELS, 'label');
      if (piece.place === 'title') opening = [];
      continue;
    }
    if (piece.place === 'data' && !hasContent(piece)) {
      if (!words[0] && passage[role]) passage[role]?.add(piece);
      else opening.push(piece);
      continue;
    }
    const last = words.at(-1);
    if (last && last.place !== 'remark') last.leadsOn = firstLineOf(piece).line <= last.line + 1;
    // `Q3` on a line of its own may be a square, and so must not end the blocked ones.
    const isBetween = last?.line === lineAbove || (role === 'blocked' && last?.meaning.isSingular);
    if (last && isBetween) last.mayLookBack = !pointsTo(last, piece);
    lineAbove = piece.line + countLineEnds(piece.text.trimEnd());
    if (piece.place === 'island' || !goesOn(passage, words, piece)) {
      // With no position above it, a remark is after a bracket that opens the one below.
      if (passage.island ?? passage.queens ?? passage.blocked) {
        if (words[0]?.place === 'remark') passage.words.push(words.shift() as Said);
        yield passage;
      }
      passage = { words: [], heading: words.at(-1) };
      role = 'queens';
    }
    if (last?.meaning.role && last.place !== 'remark') {
      role = last.meaning.role;
      last.givesRole = piece.place === 'data';
    }
    for (const some of words) passage.words.push(some);
    words = [];
    if (piece.place === 'island') passage.island = piece;
    else {
      for (const span of [...opening, piece]) {
        passage[role] ??= new Gathered(span.line);
        passage[role]?.add(span);
      }
    }
    opening = [];
  }
  yield { ...passage, words: passage.words.concat(words) };
}
