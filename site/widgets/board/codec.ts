import {
  type Board,
  chessName,
  chessSquare,
  limits,
  type NormalBoard,
  type Rules,
  type Square,
} from 'nqueens-wasm';
import {
  areColours,
  indexOf,
  REGION_LETTERS,
  regionsMet,
} from '../../../bindings/teaching/index.ts';
import { rulesOf, withColours } from './boards.ts';
import { regionLetter } from './regions.ts';
import { RULE_NAMES } from './rule-sets.ts';

/** A Board as addresses and saves hold it. docs/formats.md describes it, and it cannot change. */
export interface EncodedBoard {
  size: number;
  given: string[];
  blocked: string[];
  /** Absent if classic, or implied by `regions`. */
  rules?: Exclude<Rules, 'classic' | 'regions'>;
  /** A letter a square, with full stops between the rows: "AAB.ACB.CCB". */
  regions?: string;
  /** Six hex digits a region, with full stops between. Absent unless the board has its own. */
  colours?: string;
}

/** Mentions every field, so that code which takes a Board apart stops compiling when it gains one. */
type EveryField = Record<keyof Board, unknown>;

export const namesOf = (squares: Square[] = [], size: number): string[] =>
  squares.map((square) => chessName(square, size));

/** Letters are given out in reading order, so that equal boards have equal text. */
function encodeRegions(regions: number[][]): string {
  const order = regionsMet(regions);
  const letter = (region: number): string => regionLetter(order.indexOf(region));
  return regions.map((row) => row.map(letter).join('')).join('.');
}

const coloursInReadingOrder = ({ size, regions, colours }: Board): string[] | undefined =>
  regions && areColours(colours, size)
    ? regionsMet(regions).map((region) => colours[region] as string)
    : undefined;

/** `undefined` unless the text cuts a board of this size into as many regions. */
export function decodeRegions(text: string, size: number): number[][] | undefined {
  if (size > limits.rules || text.length !== size * (size + 1) - 1) return undefined;
  const regions = text.split('.').map((row) => [...row].map((it) => REGION_LETTERS.indexOf(it)));
  const numbers = new Set(regions.flat());
  const isSound =
    regions.every((row) => row.length === size) &&
    numbers.size === size &&
    [...numbers].every((region) => region >= 0 && region < size);
  return isSound ? regions : undefined;
}

/** `undefined` unless the text gives each region of a board of this size a colour. */
export function decodeColours(text: string, size: number): string[] | undefined {
  const colours = text.split('.', size + 1).map((digits) => `#${digits}`);
  return areColours(colours, size) ? colours : undefined;
}

/** Keeps the order of the squares, which is the order in which a search meets given queens. */
export function encodeInOrder(board: Board): EncodedBoard {
  const { size, queens, blocked, rules, regions, colours } = {
    size: board.size,
    queens: namesOf(board.queens, board.size),
    blocked: namesOf(board.blocked, board.size),
    rules: rulesOf(board),
    regions: board.regions && encodeRegions(board.regions),
    colours: coloursInReadingOrder(board)?.join('.').replaceAll('#', ''),
  } satisfies EveryField;
  return {
    size,
    given: queens,
    blocked,
    ...(rules !== 'classic' && rules !== 'regions' && { rules }),
    ...(regions && { regions }),
    ...(colours && { colours }),
  };
}

/** Each square once, in reading order: equal boards are encoded alike. */
export function encodeBoard(board: Board): EncodedBoard {
  const place = (square: Square): number => indexOf(square, board.size);
  const sorted = (squares: Square[] = []): Square[] =>
    [...new Map(squares.map((square) => [place(square), square])).values()].sort(
      (a, b) => place(a) - place(b),
    );
  return encodeInOrder({ ...board, queens: sorted(board.queens), blocked: sorted(board.blocked) });
}

/** Takes what `encodeBoard` gave, or what `isEncodedBoard` has passed. */
export function decodeBoard(encoded: EncodedBoard): NormalBoard {
  const { size } = encoded;
  const squares = (names: string[]): Square[] =>
    names.map((name) => chessSquare(name, size) as Square);
  const { rules, regions, colours, ...classic } = {
    size,
    queens: squares(encoded.given),
    blocked: squares(encoded.blocked),
    rules: encoded.rules,
    regions: encoded.regions && decodeRegions(encoded.regions, size),
    colours: decodeColours(encoded.colours ?? '', size),
  } satisfies EveryField;
  if (regions) return withColours<NormalBoard>({ ...classic, rules: 'regions', regions }, colours);
  return rules ? { ...classic, rules } : classic;
}

/** Whether stored data holds a board. It may hold more, as a saved game does. */
export function isEncodedBoard(
  value: unknown,
  sizes: { least: number; most: number },
): value is EncodedBoard {
  const { size, given, blocked, rules, regions, colours } = (value ?? {}) as Record<
    string,
    unknown
  >;
  if (typeof size !== 'number' || !Number.isInteger(size)) return false;
  if (size < sizes.least || size > sizes.most) return false;
  const isName = (name: unknown): boolean => {
    const square = typeof name === 'string' && chessSquare(name, size);
    return !!square && chessName(square, size) === name;
  };
  if (![given, blocked].every((names) => Array.isArray(names) && names.every(isName))) return false;
  if (colours !== undefined && !(typeof colours === 'string' && decodeColours(colours, size)))
    return false;
  if (regions !== undefined) {
    return rules === undefined && typeof regions === 'string' && !!decodeRegions(regions, size);
  }
  if (rules === undefined) return true;
  const isNamed = rules !== 'classic' && rules !== 'regions';
  return isNamed && RULE_NAMES.includes(rules as Rules) && size <= limits.rules;
}

/** Equal for equal boards alone, in whatever colours. The empty classic board's is its size, as in saved counts. */
export function boardId(board: Board): string {
  const { size, colours: _colours, ...fields } = encodeBoard(board);
  const parts = Object.entries(fields).filter(([, value]) => value.length > 0);
  return [size, ...parts.map(([field, value]) => `${field}=${value}`)].join(' ');
}
