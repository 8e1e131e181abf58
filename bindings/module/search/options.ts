// Reads the options of `steps` that only some local searches take.
import type { Order, Square } from '../api/board.ts';
import { limits } from '../api/limits.ts';
import type { Algorithm, Tuning } from '../api/search.ts';
import { memberOf, namesOf } from '../core/enums.ts';
import type { Core } from '../core/instance.ts';
import { isClassic, type PackedBoard, unpackSquares } from '../core/packing.ts';
import { QueensError } from '../errors.ts';
import { readPosition } from '../input/boards.ts';
import { describe, isRecord, listed, refuse, wholeNumber, withCommas } from '../input/values.ts';
import { LOCAL_OPTIONS, TUNING } from './local-options.ts';

const MOST = limits.stepsOption;

type Reader = (value: unknown, name: string) => number;

const fraction =
  (range: string, isWithin: (value: number) => boolean): Reader =>
  (value, option) =>
    typeof value === 'number' && isWithin(value)
      ? value
      : refuse(`${option} must be a number ${range}, not ${describe(value)}.`, { option });

const READERS: Record<keyof Tuning, Reader> = {
  attempts: (value, name) => wholeNumber(value, name, 1, MOST),
  sideways: (value, name) => wholeNumber(value, name, 0, MOST),
  temperature: fraction(`above 0 and at most ${withCommas(MOST)}`, (it) => it > 0 && it <= MOST),
  cooling: fraction('above 0 and below 1', (it) => it > 0 && it < 1),
  population: (value, name) => wholeNumber(value, name, 2, limits.population),
  mutation: fraction('from 0 to 1', (it) => it >= 0 && it <= 1),
};

type LocalOption = (typeof LOCAL_OPTIONS)[number];
type Given = Partial<Record<LocalOption, unknown>>;

function applies(core: Core, option: LocalOption, algorithm: Algorithm): boolean {
  const { takesStart, usual } = core.termsOf(memberOf(core.Algorithm, algorithm), 1);
  return option === 'start' ? takesStart : usual[option] !== undefined;
}

export function refuseStrays(core: Core, given: Given, algorithm: Algorithm): void {
  for (const option of LOCAL_OPTIONS) {
    if (given[option] === undefined || applies(core, option, algorithm)) continue;
    const takers = namesOf(core.Algorithm).filter((other) => applies(core, option, other));
    refuse(`${option} is for ${listed(takers, 'and')}, and not for '${algorithm}'.`, { option });
  }
}

/** The numbers that have a default, and so apply: each as given, or else that default. */
export function readTuning(given: Given, usual: Tuning): Tuning {
  const tuning: Tuning = {};
  for (const name of TUNING.filter((it) => usual[it] !== undefined)) {
    tuning[name] = given[name] === undefined ? usual[name] : READERS[name](given[name], name);
  }
  return Object.freeze(tuning);
}

const refuseStart = (cause: string): never => refuse(`start ${cause}.`, { option: 'start' });

/** The different places along each line that have one of the squares. */
function placesOf(squares: Square[], size: number, order: Order): number[][] {
  const lines = Array.from({ length: size }, () => new Set<number>());
  for (const { row, col } of squares) {
    if (order === 'rows') lines[row]?.add(col);
    else lines[col]?.add(row);
  }
  return lines.map((places) => [...places]);
}

/** Why the queens of a start do not suit a board, if they do not. */
function faultOf(start: PackedBoard, board: PackedBoard, order: Order): string | undefined {
  const [queens, givens, blocked] = [start.queens, board.queens, board.blocked].map((squares) =>
    placesOf(unpackSquares(squares), board.size, order),
  ) as [number[][], number[][], number[][]];
  const noun = order === 'rows' ? 'row' : 'column';
  for (const [line, places] of queens.entries()) {
    const own = places.filter((place) => !givens[line]?.includes(place));
    if (givens[line]?.length) {
      if (own.length > 0) return `has a queen in ${noun} ${line}, which has a given one elsewhere`;
    } else if (own.length !== 1) {
      return `needs one queen in each ${noun}, and has ${own.length || 'none'} in ${noun} ${line}`;
    } else if (blocked[line]?.includes(own[0] as number)) {
      return `has a queen on a blocked square, in ${noun} ${line}`;
    }
  }
  return undefined;
}

/** The reader's own refusals would seem to be about the board. */
function positionOf(start: unknown, size: number): PackedBoard {
  try {
    return readPosition(start, { call: 'start', size });
  } catch (error) {
    if (!(error instanceof QueensError)) throw error;
    return refuse(`start is not a position. ${error.message}`, { option: 'start' });
  }
}

/** The queens that the first attempt begins with. */
export function readStart(value: unknown, board: PackedBoard, order: Order): Int32Array {
  if (!isRecord(value) && !Array.isArray(value)) {
    refuseStart(`must be a board or an array of columns, not ${describe(value)}`);
  }
  const length = Array.isArray(value) ? value.length : (value as { size?: unknown }).size;
  if (length !== board.size) {
    refuseStart(`must have the size of the board, ${board.size}, not ${describe(length)}`);
  }
  const start = positionOf(value, board.size);
  // A start gives queens alone, so anything else on it would be dropped in silence.
  const blocks = new Set(unpackSquares(board.blocked).map(({ row, col }) => `${row} ${col}`));
  if (unpackSquares(start.blocked).some(({ row, col }) => !blocks.has(`${row} ${col}`))) {
    refuseStart('has blocked squares that the board has not. Put them on the board');
  }
  if (
    !isClassic(start) &&
    `${start.rules} ${start.regions}` !== `${board.rules} ${board.regions}`
  ) {
    refuseStart('has other rules or regions than the board. Put them on the board');
  }
  const fault = faultOf(start, board, order);
  if (!fault) return start.queens;
  const other = order === 'rows' ? 'columns' : 'rows';
  return refuseStart(
    faultOf(start, board, other) ? fault : `${fault}. It suits the order '${other}'`,
  );
}
