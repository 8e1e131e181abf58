import {
  type Board,
  chessSquare,
  limits,
  type NormalBoard,
  type Rules,
  type Square,
} from 'nqueens-wasm';
import { grouped } from '../../bindings/teaching/index.ts';
import { isDate } from '../saved/games/daily.ts';
import { notify } from '../ui/notify.ts';
import {
  decodeBoard,
  decodeColours,
  decodeRegions,
  type EncodedBoard,
  encodeInOrder,
} from '../widgets/board/codec.ts';
import type { Params } from './address.ts';

/** An address without `v` is version 1. docs/addresses.md lists the parameters. */
const VERSION = '1';

/** The parameter for each part of a board. */
const BOARD_KEYS = {
  size: 'n',
  given: 'q',
  blocked: 'b',
  rules: 'rules',
  regions: 'regions',
  colours: 'colours',
} as const satisfies Record<keyof EncodedBoard, string>;

const USUAL_SIZE = 8;

/** The boards that a view takes. */
export interface BoardsTaken {
  least?: number;
  most: number;
  /** The classic rules are always taken, and by default no others. */
  rules?: readonly Rules[];
}

/** An element's attributes, which are read as the parameters of an address are. */
export class Attributes extends URLSearchParams {}

/** Reads an address. A damaged part gets a message and its default, and the rest still holds. */
export class ParamReader {
  readonly #params: URLSearchParams;
  readonly #report: (text: string) => void;

  constructor(params: URLSearchParams, report: (text: string) => void = notify) {
    this.#params = params;
    this.#report = report;
    if ((params.get('v') ?? VERSION) !== VERSION) {
      report('This link is from a newer version of the site, so parts of it may be missed.');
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

  /** As JavaScript writes one, with no sign. */
  decimal(key: string): number | undefined {
    const text = this.#params.get(key);
    if (text === null) return undefined;
    if (/^(\d+\.?\d*|\.\d+)(e-?\d+)?$/.test(text)) return Number(text);
    this.#complain(key, text, 'a number such as 20 or 0.5');
    return undefined;
  }

  has(key: string): boolean {
    return this.#params.has(key);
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

  date(key: string, latest: string): string | undefined {
    const text = this.#params.get(key) ?? undefined;
    if (text === undefined || (isDate(text) && text <= latest)) return text;
    this.#complain(key, text, `a day that has begun, written as ${latest}`);
    return undefined;
  }

  squares(key: string, size: number): Square[] {
    const names = new Set(this.#params.get(key)?.split('.').filter(Boolean));
    return [...names].flatMap((name) => {
      const square = chessSquare(name, size);
      if (!square) this.#complain(key, name, `a square of the ${size} by ${size} board`);
      return square ?? [];
    });
  }

  get hasBoard(): boolean {
    return Object.values(BOARD_KEYS).some((key) => this.#params.has(key));
  }

  /** The board that `boardParams` writes. */
  board(taken: BoardsTaken | number): NormalBoard {
    const { least = 1, most, rules = [] } = typeof taken === 'number' ? { most: taken } : taken;
    const rows = this.#params.get(BOARD_KEYS.regions)?.split('.').length ?? 0;
    const fallback = rows >= least && rows <= most ? rows : USUAL_SIZE;
    const size = this.number(BOARD_KEYS.size, least, most, fallback);
    const board = {
      size,
      queens: this.squares(BOARD_KEYS.given, size),
      blocked: this.squares(BOARD_KEYS.blocked, size),
      ...this.#rules(size, rules),
    };
    // Regions are lettered in reading order, whatever letters the address gave them.
    return decodeBoard(encodeInOrder(board));
  }

  #rules(size: number, taken: readonly Rules[]): Pick<Board, 'rules' | 'regions' | 'colours'> {
    const text = this.#params.get(BOARD_KEYS.regions);
    const implied = text !== null && taken.includes('regions') ? 'regions' : 'classic';
    const rules = this.word(BOARD_KEYS.rules, [...new Set<Rules>([implied, 'classic', ...taken])]);
    if (rules !== 'regions' && text !== null) this.leaveOut(`the ${rules} rules have no regions`);
    if (rules === 'classic') return {};
    if (size > limits.rules) {
      this.leaveOut(`only the classic rules take boards above ${limits.rules} by ${limits.rules}`);
      return {};
    }
    if (rules !== 'regions') return { rules };
    const regions = decodeRegions(text ?? '', size);
    if (regions) return { rules, regions, ...this.#colours(size) };
    const expected = `${size} rows of ${size} letters that make ${size} regions`;
    this.#complain(BOARD_KEYS.regions, text ?? '', expected);
    return {};
  }

  #colours(size: number): Pick<Board, 'colours'> {
    const text = this.#params.get(BOARD_KEYS.colours);
    if (text === null) return {};
    const colours = decodeColours(text, size);
    if (!colours) this.#complain(BOARD_KEYS.colours, text, `${size} colours such as 6fa8f0`);
    return colours ? { colours } : {};
  }

  #complain(key: string, text: string, expected: string): void {
    const shown = text.length > 20 ? `${text.slice(0, 20)}…` : text;
    this.leaveOut(`${key} should be ${expected}, not “${shown}”`);
  }

  leaveOut(reason: string): void {
    const part = this.#params instanceof Attributes ? 'An attribute' : 'Part of this address';
    this.#report(`${part} was left out: ${reason}.`);
  }
}

/** How views hand a board to each other: `linkTo('watch', boardParams(board))`. */
export function boardParams(board: Board): Params {
  const encoded = encodeInOrder(board);
  return Object.fromEntries(
    Object.entries(BOARD_KEYS).map(([field, key]) => {
      const value = encoded[field as keyof EncodedBoard];
      return [key, Array.isArray(value) ? value.join('.') : value];
    }),
  );
}
