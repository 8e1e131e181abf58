// A Board as JSON, or as JavaScript and Python print it, and the levels that other programs store.
import type { Board } from '../../module/api/board.ts';
import type { ParsedBoard } from '../../module/api/solve.ts';
import { unpackBoard } from '../../module/core/packing.ts';
import { QueensError } from '../../module/errors.ts';
import { HUGE_SIZE, readProblem, readSize } from '../../module/input/boards.ts';
import { isRecord } from '../../module/input/values.ts';
import { visible } from '../../module/visible.ts';
import { boardOf, EVERYTHING, type Found, type Writer } from '../notation.ts';
import { checkShape } from '../rows.ts';
import { fail, type Span } from '../span.ts';
import { checkStars, couldBeRegions, regionBoard } from './regions.ts';

/** Its first key is a word. One that begins with a row or a column is a square. */
export const OBJECT_START = /\{\s*(?:\/\/.{0,200}\n\s*)?["']?(?!row\b|col\b)[a-z_]+["']?\s*:/gi;

const MOST_NAMED = 9;
const LIMIT = { call: 'parse', size: HUGE_SIZE };
const STRING_OR_COMMENT = /"[^"\n]*"|'[^'\n]*'|\/\/.*\n?/.source;

/** Just after the brace that closes the one at `start`, which is on `line`. */
export function objectEnd({ line, text }: Span, start: number): number {
  const braces = new RegExp(`${STRING_OR_COMMENT}|[{}]`, 'g');
  braces.lastIndex = start;
  for (let depth = 0; braces.test(text); ) {
    if (text[braces.lastIndex - 1] === '{') depth++;
    if (text[braces.lastIndex - 1] === '}' && --depth === 0) return braces.lastIndex;
  }
  return fail(line, 'the { here is not closed. Is the text cut short?');
}

/** Also bare words, and commas with nothing after them. */
const LOOSE = new RegExp(`${STRING_OR_COMMENT}|\\b[a-z_]\\w*|,(?=\\s*[\\]}])`, 'gi');

function strict(token: string): string {
  if (token === ',' || token.startsWith('//')) return '';
  if (/^"|^(?:true|false|null)$/.test(token)) return token;
  return JSON.stringify(token.replace(/^'|'$/g, ''));
}

type Fields = Record<string, unknown>;

/** A field's cells, if it is an array of rows, of row strings, or of all its cells in one. */
function rowsOf(value: unknown): unknown[][] {
  if (!Array.isArray(value) || value.length > 1024) return [];
  const size = Math.sqrt(value.length);
  const isCell = (cell: unknown): boolean => /string|number/.test(typeof cell);
  if (value.every(isCell) && couldBeRegions(value)) {
    return Array.from({ length: size }, (_, row) => value.slice(row * size, (row + 1) * size));
  }
  const rows = value.map((row) =>
    typeof row === 'string' ? (row.match(/[\s,]/.test(row) ? /[^\s,]+/g : /./gu) ?? []) : row,
  );
  return rows.every((row) => Array.isArray(row) && row.every(isCell)) ? rows : [];
}

const OWN_FIELDS = ['size', 'n', 'queens', 'blocked', 'rules'];

/** The field with the regions: ours, or else the only one that passes their rule. */
function regionsField(fields: Fields, line: number): string | undefined {
  if ('regions' in fields) return 'regions';
  const [key, other] = Object.keys(fields).filter(
    (key) => !OWN_FIELDS.includes(key) && couldBeRegions(rowsOf(fields[key]).flat()),
  );
  if (other)
    fail(line, `both "${key}" and "${other}" could be the regions.`, 'Name one "regions".');
  return key;
}

/** A level has fields of its own, which cannot change what its regions are. */
function asLevel(fields: Fields, key: string, line: number): Fields {
  const rows = rowsOf(fields[key]);
  if (!rows[0]) return fields;
  if (typeof fields.stars === 'number') checkStars(line, fields.stars);
  checkShape(
    rows.map(({ length }) => ({ line, length })),
    line,
  );
  const { size, regions } = regionBoard(line, rows.length, rows.flat(), '').board;
  const kept = Object.entries(fields).filter(([name]) => OWN_FIELDS.includes(name));
  const others = Object.entries(fields).filter(
    ([name]) => name !== key && !OWN_FIELDS.includes(name),
  );
  // These would say that it is another board, were they left out.
  readProblem({ ...Object.fromEntries(others), size }, { ...LIMIT, call: 'a level' });
  return { n: size, ...Object.fromEntries(kept), regions };
}

/** `JSON.parse` would keep the last of them, and say nothing. */
function checkHasNoFieldTwice(json: string, line: number): void {
  const objects: Set<string>[] = [];
  for (const [token, name] of json.matchAll(/("(?:[^"\\]|\\.)*")\s*:|"(?:[^"\\]|\\.)*"|[{}]/g)) {
    if (token === '{') objects.push(new Set());
    if (token === '}') objects.pop();
    if (name && objects.at(-1)?.has(name)) fail(line, `the field ${name} is there twice.`);
    if (name) objects.at(-1)?.add(name);
  }
}

/** Says which fields are not among those `used`. Those of squares are named as `queens.id`. */
function ignoredIn(fields: Fields, used: string[]): string {
  const names = new Set(Object.keys(fields).filter((name) => !used.includes(name)));
  for (const list of ['queens', 'blocked']) {
    for (const square of Array.isArray(fields[list]) ? fields[list] : []) {
      for (const name in isRecord(square) ? square : {}) {
        if (name !== 'row' && name !== 'col') names.add(`${list}.${name}`);
      }
    }
  }
  const more = names.size > MOST_NAMED ? `, and ${names.size - MOST_NAMED} more` : '';
  const named = visible([...names].slice(0, MOST_NAMED).join(', '));
  return names.size > 0 ? ` These fields were ignored: ${named}${more}.` : '';
}

/** Reads the queens of an object that has them in another notation, such as a list. */
export type ReadQueens = (text: string, size: number | undefined) => ParsedBoard[];

function boardsOf({ line, text }: Span, given: number | undefined, readQueens: ReadQueens) {
  const isOurOwn = text.length > 1e6 && text[1] === '"';
  let hasComment = false;
  const json = isOurOwn
    ? text
    : text.replace(LOOSE, (token) => {
        hasComment ||= token.startsWith('//');
        return strict(token);
      });
  const parsed: Fields = JSON.parse(json);
  if (!isOurOwn) checkHasNoFieldTwice(json, line);
  const key = regionsField(parsed, line);
  const fields = key ? asLevel(parsed, key, line) : parsed;
  // The command prints a solution. A puzzle has one too, but its queens are the position.
  const { n = given, size = n, solution, queens = solution ?? [], ...others } = fields;
  if ('n' in parsed && n !== size) fail(line, 'the fields "n" and "size" differ.');
  const used = [...OWN_FIELDS, key ?? '', queens === solution ? 'solution' : ''];
  const note = [
    key && key !== 'regions' ? ` The regions are the field ${visible(key)}.` : '',
    ignoredIn(parsed, used),
    hasComment ? ' Its comments were ignored.' : '',
  ].join('');
  const isText = Array.isArray(queens) && /number|string/.test(typeof [queens[0]].flat()[0]);
  const stated = size === undefined ? size : readSize(size, LIMIT);
  const positions = isText
    ? readQueens(JSON.stringify(queens), stated)
    : [{ size, queens, reading: '' }];
  return positions.map((placed) => {
    const board = unpackBoard(readProblem({ ...placed, ...others }, LIMIT));
    const how = placed.reading.replace(
      /^Read(.*?), on a board of size [\d,]+/,
      ' Its queens were read$1',
    );
    return { ...board, ...boardOf(board.size, board.queens, board.blocked, 'JSON', how + note) };
  });
}

export function readObject(span: Span, size: number | undefined, readQueens: ReadQueens): Found[] {
  const { line } = span;
  try {
    return boardsOf(span, size, readQueens).map((board) => ({ board, line, shows: 'queens' }));
  } catch (error) {
    if (error instanceof SyntaxError) fail(line, `the JSON here is damaged (${error.message}).`);
    if (!(error instanceof QueensError)) throw error;
    return fail(line, error.reason ?? error.message, '', { ...error });
  }
}

export const json: Writer = {
  size: HUGE_SIZE,
  holds: EVERYTHING,
  write(packed) {
    const board: Board = unpackBoard(packed);
    if (packed.blocked.length === 0) board.blocked = undefined;
    return JSON.stringify(board);
  },
};
