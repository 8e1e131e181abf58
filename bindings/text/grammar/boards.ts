// Reads the passages of a text in turn, and sees that each board is whole and stands by itself.
import type { ParseOptions } from '../../module/api/solve.ts';
import { type Block, boardOf, type Found, type PairOrder } from '../notation.ts';
import type { ReadQueens } from '../notations/json.ts';
import { orderIn } from '../notations/pairs.ts';
import { fail, failAsUnclear, firstLineOf, type Span } from '../span.ts';
import { checkNumbers, checkWords, doubtCheckFor, type IsSolution } from './answering.ts';
import { EXAMPLES, isLoneNumber, partsOf, refuseAsNoPosition } from './blocks.ts';
import { type Passage, passagesIn, type Said } from './passages.ts';
import { piecesIn } from './pieces.ts';
import { mentions, type Words } from './words.ts';

export interface Context {
  isSolution: IsSolution;
  readQueens: ReadQueens;
  /** Gets the words that were not used. */
  onSkip(words: Words): void;
}

const isUnknown = ({ meaning, place, text }: Said): boolean =>
  meaning.isProse || (place === 'title' && !meaning.sizes[0] && !/[a-z]/i.test(text));

/** Known words are unused too, if they could change a board and stand where they do not. */
function isUnused(said: Said, data: Span): boolean {
  const { meaning, place, line, text, givesRole } = said;
  const isLateHeader = place === 'title' && line > data.line && !!orderIn(text);
  const isIdleRole = mentions(meaning, 'block', 'blocked') && !givesRole;
  return isUnknown(said) || mentions(meaning, 'other') || isIdleRole || isLateHeader;
}

/** A text with no position is the empty board if it gives a size, and says that or no more. */
function emptyBoard(words: Said[], size: number | undefined): Found {
  if (!words[0]) fail(1, 'the text is empty.', EXAMPLES);
  const hasRole = words.some(({ meaning }) => meaning.kinds.has('queens'));
  const others = words.filter(
    (said) => said.meaning.kinds.has('other') || (isUnknown(said) && !hasRole),
  );
  // A line with a number in it is likelier than a heading to be the one that was meant.
  const meant = others.find(({ text }) => /\d/.test(text)) ?? others[0];
  if (meant || !size) return refuseAsNoPosition(meant ?? words[0]);
  return { board: boardOf(size, [], [], 'a size alone'), line: 1, shows: 'squares' };
}

/** Whether words make it plain that a new board starts, as `Puzzle 2` does. */
function announces(heading: Said | undefined, above: Said | undefined): boolean {
  if (!heading) return false;
  const { meaning, place, text } = heading;
  const isLabel = place === 'label' || /[:=]\s*$/.test(text);
  const isAlike = above?.text.replace(/\d+/g, '') === text.replace(/\d+/g, '');
  return isLabel || isAlike || (!meaning.isProse && meaning.kinds.has('name'));
}

/** A grid of queens under a Regions board is what has been played on it. */
function isPlayedOn({ board: above }: Found, { board, shows, base, mayBePiece }: Found): boolean {
  const isDrawn = shows !== 'squares' && base === undefined && mayBePiece === undefined;
  return (
    isDrawn && !board.rules && !!above.regions && !above.queens[0] && above.size === board.size
  );
}

/** What the text has said so far, which holds for the passages below. */
class Reading {
  readonly #options: ParseOptions;
  readonly #context: Context;
  readonly #statedSizes = new Set<number | undefined>();
  #size?: number;
  #order?: PairOrder;
  #likelySize?: number;
  #headingAbove?: Said;
  /** The latest board, which is held back in case its queens follow. */
  last?: Found;

  constructor(options: ParseOptions, context: Context) {
    this.#options = options;
    this.#context = context;
  }

  #blockOf({ words, queens, blocked }: Passage): Block {
    const line = queens?.line ?? blocked?.line ?? 1;
    const above = words.filter((said) => said.place !== 'title' || said.line <= line);
    const heading = above.map(({ text }) => text).join('\n');
    const stated = words.findLast(({ meaning }) => meaning.sizes[0])?.meaning.sizes.at(-1);
    this.#size = this.#options.size ?? stated ?? this.#size;
    this.#statedSizes.add(this.#size);
    this.#order = orderIn(heading) ?? this.#order;
    // CSPLib's files count the squares of `init` from 0, and those of `blocks` from 1.
    const [, name] = /letting\s+(init|blocks)/i.exec(heading) ?? [];
    return {
      listOf: this.#options.listOf,
      rules: this.#options.rules,
      line,
      text: queens?.text ?? '',
      blocked,
      heading,
      areQueens: words.some(({ meaning }) => meaning.role === 'queens'),
      size: this.#size,
      likelySize: this.last ? undefined : this.#likelySize,
      order: this.#order,
      base: this.#options.base ?? (name ? (name.length === 4 ? 0 : 1) : undefined),
    };
  }

  /** A stray line in the middle of a board must not make two boards of it. */
  #checkStandsAlone(found: Found, heading: Said | undefined, startsPart: boolean): void {
    const { last } = this;
    if (!last) return;
    const least = Math.min(found.board.size, last.board.size);
    const isStray =
      least < 4 && found.board.size !== last.board.size && !this.#statedSizes.has(least);
    const hasLooseSquares = [last, found].some(({ shows }) => shows === 'squares');
    const mayGoOn =
      (last.board.regions && hasLooseSquares) ||
      (last.mayBePiece && (heading || last.shows !== found.shows) && !this.#headingAbove) ||
      ((last.mayBePiece || found.mayBePiece) &&
        !announces(heading, this.#headingAbove) &&
        (heading || last.shows === found.shows || last.shows === 'queens' || hasLooseSquares));
    if (!isStray && !(startsPart && mayGoOn)) return;
    const advice = 'Write each board in one notation and one piece, and number the boards.';
    failAsUnclear(found.line, 'it is not clear whether this is a board of its own.', advice);
  }

  #skipNumber(number: Span): void {
    this.#context.onSkip({ ...number, place: 'title' });
    if (!this.last && Number(number.text) > 3) this.#likelySize = Number(number.text);
  }

  *boardsOf(passage: Passage, isOnlyOne: boolean): Generator<Found> {
    const { words, island, queens, blocked } = passage;
    if (!island) checkWords(passage);
    const block = this.#blockOf(passage);
    for (const said of words) if (isUnused(said, block)) this.#context.onSkip(said);
    const isCount = queens && !blocked && isLoneNumber(block) && block.size !== 1 && !isOnlyOne;
    if (isCount) return this.#skipNumber(firstLineOf(block));

    const near = [this.last?.board.size ?? 0];
    const whole =
      island?.read(block) ?? (queens || blocked ? undefined : [emptyBoard(words, block.size)]);
    let { heading } = passage;
    for (const part of whole ? [whole] : partsOf(block)) {
      if ('text' in part) {
        this.#skipNumber(part);
        continue;
      }
      let checkDoubt: ((found: Found) => void) | undefined;
      for (const found of part) {
        if (this.last && isPlayedOn(this.last, found)) {
          const { queens, blocked } = found.board;
          const reading = `${this.last.board.reading} The grid below it gave the queens.`;
          Object.assign(this.last.board, { queens, blocked, reading });
          continue;
        }
        this.#checkStandsAlone(found, heading, !checkDoubt);
        if (!checkDoubt) near.push(found.board.size);
        if (queens || blocked)
          checkDoubt ??= doubtCheckFor(passage, found, this.#context.isSolution);
        checkDoubt ??= () => undefined;
        checkDoubt(found);
        if (this.last) yield this.last;
        this.last = found;
      }
      heading = undefined;
    }
    this.#headingAbove = passage.heading;
    if (this.last) checkNumbers(words, this.last, near, !block.size && !block.likelySize);
  }
}

export function* boardsIn(text: string, options: ParseOptions, context: Context): Generator<Found> {
  const reading = new Reading(options, context);
  const isOneLine = !/\S\s*\n\s*\S/.test(text.slice(0, 999));
  for (const passage of passagesIn(piecesIn(text, options, context.readQueens))) {
    yield* reading.boardsOf(passage, isOneLine);
  }
  yield reading.last ?? refuseAsNoPosition({ line: 1, text });
}
