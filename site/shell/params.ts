import type { Board, NormalBoard, Square } from 'nqueens-wasm';
import { notify } from '../ui/notify.ts';
import { grouped } from '../ui/numbers.ts';
import { chessName, squareNamed } from '../widgets/board/squares.ts';
import type { Params } from './address.ts';

/** An address without `v` is version 1. docs/formats.md lists the parameters. */
const VERSION = '1';

/** Reads an address. A damaged part gets a message and its default, and the rest still holds. */
export class ParamReader {
  readonly #params: URLSearchParams;

  constructor(params: URLSearchParams) {
    this.#params = params;
    if ((params.get('v') ?? VERSION) !== VERSION) {
      notify('This link is from a newer version of the site, so parts of it may be missed.');
    }
  }

  number(key: string, least: number, most: number, fallback: number): number {
    const text = this.#params.get(key);
    if (text === null) return fallback;
    const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= least && value <= most) return value;
    const range = most >= Number.MAX_SAFE_INTEGER ? '' : ` from ${least} to ${grouped(most)}`;
    this.#complain(key, text, `a whole number${range}`);
    return fallback;
  }

  /** The first word is the default. */
  word<const Word extends string>(key: string, words: readonly Word[]): Word {
    const text = this.#params.get(key);
    const word = words.find((candidate) => candidate === text);
    if (text !== null && word === undefined) this.#complain(key, text, words.join(' or '));
    return word ?? (words[0] as Word);
  }

  /** Words joined by full stops, in the order of `words`. */
  words<const Word extends string>(key: string, words: readonly Word[], fallback: Word): Word[] {
    const given = this.#params.get(key)?.split('.') ?? [fallback];
    const stray = given.find((text) => !words.includes(text as Word));
    if (stray !== undefined) this.#complain(key, stray, `some of ${words.join(', ')}`);
    return words.filter((word) => given.includes(word));
  }

  squares(key: string, size: number): Square[] {
    const names = new Set(this.#params.get(key)?.split('.').filter(Boolean));
    return [...names].flatMap((name) => {
      const square = squareNamed(name, size);
      if (!square) this.#complain(key, name, `a square of the ${size} by ${size} board`);
      return square ?? [];
    });
  }

  /** The board that `boardParams` writes. */
  board(largestSize: number, fallbackSize = 8): NormalBoard {
    const size = this.number('n', 1, largestSize, fallbackSize);
    return { size, queens: this.squares('q', size), blocked: this.squares('b', size) };
  }

  #complain(key: string, text: string, expected: string): void {
    const shown = text.length > 20 ? `${text.slice(0, 20)}…` : text;
    notify(`Part of this address was left out: ${key} should be ${expected}, not “${shown}”.`);
  }
}

const squaresParam = (squares: readonly Square[], size: number): string =>
  squares.map((square) => chessName(square, size)).join('.');

/** How views hand a board to each other: `linkTo('watch', boardParams(board))`. */
export function boardParams({ size, queens = [], blocked = [] }: Board): Params {
  return { n: size, q: squaresParam(queens, size), b: squaresParam(blocked, size) };
}
