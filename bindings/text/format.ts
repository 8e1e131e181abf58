import { palette } from '../game/palette.ts';
import type { Board, Notation } from '../module/api/board.ts';
import { fileName } from '../module/api/chess.ts';
import { limits } from '../module/api/limits.ts';
import { normalised } from '../module/board/normal.ts';
import { regionsMet } from '../module/board/regions.ts';
import type { Core } from '../module/core/instance.ts';
import {
  at,
  isClassic,
  type PackedBoard,
  toCore,
  unpackBoard,
  unpackSquares,
} from '../module/core/packing.ts';
import { HUGE_SIZE, readPosition } from '../module/input/boards.ts';
import { oneOf, refuse } from '../module/input/values.ts';
import { LARGEST_FORMULA, toDimacs } from './dimacs.ts';
import { impliedSize } from './read/squares.ts';
import { toLetters } from './regions/grid.ts';
import { toLink } from './regions/link.ts';
import { toSvg } from './svg.ts';

const PICTURE_SIZE = 1000;

function cannotHold(notation: Notation, reason: string): never {
  return refuse(`The notation '${notation}' cannot hold this board: ${reason}. 'json' holds any.`);
}

/** Joins many short texts without holding them all at once. */
function joined(length: number, separator: string, textOf: (index: number) => string): string {
  const chunks: string[] = [];
  for (let start = 0; start < length; start += 4096) {
    const texts = Array.from({ length: Math.min(4096, length - start) }, (_, i) =>
      textOf(start + i),
    );
    chunks.push(texts.join(separator));
  }
  return chunks.join(separator);
}

/** The same squares as (file, rank) pairs from 0, sorted by file. */
function byFile(core: Core, { size, queens }: PackedBoard): Int32Array {
  const turned = queens.map((_, index) =>
    index % 2 === 0 ? at(queens, index + 1) : size - 1 - at(queens, index - 1),
  );
  return core.sortDistinct(turned);
}

/** The second of each sorted pair, provided that the firsts are exactly 0 to size - 1. */
function onePerLine(pairs: Int32Array, size: number): Int32Array | undefined {
  if (pairs.length !== 2 * size) return undefined;
  const seconds = new Int32Array(size);
  for (let line = 0; line < size; line++) {
    if (at(pairs, 2 * line) !== line) return undefined;
    seconds[line] = at(pairs, 2 * line + 1);
  }
  return seconds;
}

function toDigits(board: PackedBoard, core: Core): string {
  const ranks = onePerLine(byFile(core, board), board.size);
  if (!ranks) cannotHold('digits', 'it needs exactly one queen in each column');
  return ranks.map((rank) => rank + 1).join('');
}

function toList(board: PackedBoard): string {
  const columns = onePerLine(board.queens, board.size);
  if (!columns) cannotHold('list', 'it needs exactly one queen in each row');
  if (!columns.includes(0)) cannotHold('list', 'with no queen in column 0, it would be misread');
  return joined(columns.length, ' ', (row) => String(columns[row]));
}

function toAlgebraic(board: PackedBoard, core: Core): string {
  const squares = byFile(core, board);
  const count = squares.length / 2;
  if (count === 0) cannotHold('algebraic', 'there is no queen to name');
  const size = impliedSize(count, 1 + squares.reduce((most, line) => Math.max(most, line)));
  if (size !== board.size) {
    cannotHold('algebraic', `its squares would be read as a board of size ${size}`);
  }
  return joined(count, ' ', (i) => `${fileName(at(squares, 2 * i))}${at(squares, 2 * i + 1) + 1}`);
}

function toGrid({ size, queens, blocked }: PackedBoard): string {
  const rows = Array.from({ length: size }, () => new Array<string>(size).fill('.'));
  for (const { row, col } of unpackSquares(blocked)) (rows[row] as string[])[col] = '#';
  for (const { row, col } of unpackSquares(queens)) {
    const marks = rows[row] as string[];
    if (marks[col] === '#') cannotHold('grid', `the queen at row ${row}, col ${col} is on a block`);
    marks[col] = 'Q';
  }
  return rows.map((marks) => marks.join('')).join('\n');
}

function toFen(board: PackedBoard): string {
  const grid = toGrid(board);
  if (grid === '.') cannotHold('fen', 'a lone 1 would be read as a queen on a1');
  return grid.replace(/\.+/g, (run) => String(run.length)).replaceAll('\n', '/');
}

function toJson(packed: PackedBoard): string {
  const board: Board = unpackBoard(packed);
  if (packed.blocked.length === 0) board.blocked = undefined;
  return JSON.stringify(board);
}

const toPuzzLink = ({ size, regions }: PackedBoard): string =>
  toLink(size, regions) ??
  cannotHold('puzzlink', 'it has only borders, and a region here is in several pieces');

function toPicture(board: PackedBoard, _: Core, given: Board): string {
  const colours = given.regions ? palette(given) : [];
  const inOrder = regionsMet(given.regions ?? []).map((region) => colours[region]?.colour ?? '');
  return toSvg(board, inOrder);
}

type Feature = 'queens' | 'blocked' | 'rules' | 'regions';

interface Writer {
  size: number;
  /** What it has signs for. One with `'regions'` and no `'rules'` holds region boards alone. */
  holds: Feature[];
  /** The board's squares are sorted and distinct. */
  write(board: PackedBoard, core: Core, given: Board): string;
}

const EVERYTHING: Feature[] = ['queens', 'blocked', 'rules', 'regions'];

const WRITERS: Record<Notation, Writer> = {
  digits: { size: 9, holds: ['queens'], write: toDigits },
  algebraic: { size: HUGE_SIZE, holds: ['queens'], write: toAlgebraic },
  list: { size: HUGE_SIZE, holds: ['queens'], write: toList },
  grid: { size: PICTURE_SIZE, holds: ['queens', 'blocked'], write: toGrid },
  fen: { size: PICTURE_SIZE, holds: ['queens'], write: toFen },
  json: { size: HUGE_SIZE, holds: EVERYTHING, write: toJson },
  svg: {
    size: PICTURE_SIZE,
    holds: EVERYTHING,
    write: toPicture,
  },
  regions: {
    size: limits.rules,
    holds: ['regions'],
    write: ({ size, regions }) => toLetters(size, regions),
  },
  puzzlink: { size: limits.rules, holds: ['regions'], write: toPuzzLink },
  dimacs: {
    size: LARGEST_FORMULA,
    holds: EVERYTHING,
    write: (board, core) => toDimacs(board.size, core.cnfOf(toCore(core, board))),
  },
};

export const NOTATIONS = Object.keys(WRITERS) as Notation[];

/** Why a notation with these signs cannot hold the board, if it cannot. */
function lackOf(holds: Feature[], board: PackedBoard): string | undefined {
  if (holds.includes('rules')) return undefined;
  if (holds.includes('regions') && board.regions.length === 0) return 'the board has no regions';
  if (!holds.includes('regions') && !isClassic(board))
    return `it has no sign for the rules '${board.rules}'`;
  if (!holds.includes('queens') && board.queens.length > 0) return 'it has no sign for a queen';
  if (!holds.includes('blocked') && board.blocked.length > 0)
    return 'it has no sign for a blocked square';
  return undefined;
}

export function format(core: Core, position: unknown, notationName: unknown): string {
  const notation = oneOf(notationName, 'notation', NOTATIONS);
  const writer = WRITERS[notation];
  const limit = { call: `the notation '${notation}'`, size: writer.size };
  const board = normalised(core, readPosition(position, limit));
  const lack = lackOf(writer.holds, board);
  if (lack) cannotHold(notation, lack);
  return writer.write(board, core, position as Board);
}
