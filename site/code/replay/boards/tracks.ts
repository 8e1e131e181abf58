// A track is what one reading of one variable says of the queens, from step to step.
import type { Board, Square } from 'nqueens-wasm';
import { range } from '../../../ui/numbers.ts';
import type { RecordedLine } from '../../sandbox/protocol.ts';
import { type BoardShape, isOnBoard, markedColumns, type Numbering } from './forms.ts';
import { idOf, type Sighting } from './sightings.ts';

export type Track = { step: number; queens: Square[] }[];

/** A variable is a board only if it always reads as one, or as nothing yet. */
export function trackOf(sightings: Sighting[], form: BoardShape, size: number): Track | undefined {
  const track: Track = [];
  for (const { step, value } of sightings) {
    if (value === null || (typeof value === 'object' && value.kind === 'other')) continue;
    const queens = form(value, size);
    if (!queens) return undefined;
    track.push({ step, queens });
  }
  return track;
}

/** A set of the columns in use does not say their rows, but the order in which they came does. */
export function trackOfColumnsInUse(sightings: Sighting[], board: Board): Track | undefined {
  const { size, queens: givens = [] } = board;
  const lines = range(0, size - 1);
  const rows = lines.filter((row) => givens.every((given) => given.row !== row));
  const cols = lines.filter((col) => givens.every((given) => given.col !== col));
  const track: Track = [];
  let order: number[] = [];
  let marksFree: boolean | undefined;
  for (const { step, value } of sightings) {
    const marked = markedColumns(value, size);
    if (!marked) return undefined;
    marksFree ??= marked.length > 0;
    const used = cols.filter((col) => marked.includes(col) !== marksFree);
    order = [...new Set([...order, ...used])].filter((col) => used.includes(col));
    track.push({ step, queens: order.map((col, turn) => ({ row: rows[turn] ?? turn, col })) });
  }
  return track;
}

/** What one line stored in a list of columns. A swap stores two entries, the lower row's first. */
export interface Assignment {
  step: number;
  entries: [index: number, entry: number][];
}

export function movesIn(steps: readonly RecordedLine[], sightings: Sighting[]): Assignment[] {
  const moves: Assignment[] = [];
  let seen = 0;
  steps.forEach(({ writes }, step) => {
    while ((sightings[seen + 1]?.step ?? Infinity) <= step) seen++;
    const id = idOf(sightings[seen]?.value);
    const entries = writes.flatMap(([target, ...entry]) => (target === id ? [entry] : []));
    if (entries.length > 0) moves.push({ step, entries: entries.sort(([a], [b]) => a - b) });
  });
  return moves;
}

/**
 * The lines that only ever store one number, which is no column, or which another line stores
 * among others: the 0 of an undo.
 */
function clearingLines(
  steps: readonly RecordedLine[],
  moves: Assignment[],
  isNoColumn: (entry: number) => boolean,
): Set<number | undefined> {
  const stored = new Map<number | undefined, Set<number>>();
  for (const { step, entries } of moves) {
    const line = steps[step - 1]?.line;
    stored.set(line, (stored.get(line) ?? new Set()).add(entries[0]?.[1] ?? 0));
  }
  const isClearing = (entry: number): boolean =>
    isNoColumn(entry) ||
    [...stored.values()].some((entries) => entries.size > 1 && entries.has(entry));
  const clearing = [...stored].filter(
    ([, entries]) => entries.size === 1 && [...entries].every(isClearing),
  );
  return new Set(clearing.map(([line]) => line));
}

export function recursiveFunctions(steps: readonly RecordedLine[]): Set<string> {
  const recursive = new Set<string>();
  const underWay = new Map<string, Set<number>>();
  for (const { name, frame, isReturn } of steps) {
    const frames = (underWay.get(name) ?? new Set()).add(frame);
    underWay.set(name, frames);
    if (frames.size > 1) recursive.add(name);
    if (isReturn) frames.delete(frame);
  }
  return recursive;
}

interface Standing extends Square {
  /** The call that placed her. */
  frame: number | undefined;
  swappedWith: number | undefined;
}

/**
 * For a list that does not say which of its entries count: one that is preset with 0, or never
 * undone, or a permutation. A move in a row takes away the queens of the rows below, and so does
 * the end of the recursive call that placed them. A search that skips a row is no such search.
 */
export function trackOfMoves(
  steps: readonly RecordedLine[],
  moves: Assignment[],
  { firstRow, columnOf }: Numbering,
  { size, queens: givens = [] }: Board,
  maySkipRows = false,
): Track | undefined {
  const clearing = clearingLines(steps, moves, (entry) => Number.isNaN(columnOf(entry, size)));
  const recursive = recursiveFunctions(steps);
  const movesByStep = new Map(moves.map((move) => [move.step, move]));
  const track: Track = [{ step: 0, queens: [] }];
  let standing: Standing[] = [];
  // After the last move the calls return with their answer, which stays on the board.
  for (let step = 1; step <= (moves.at(-1)?.step ?? 0); step++) {
    const { line, frame, name, isReturn } = steps[step - 1] as RecordedLine;
    const before = standing;
    const [first, second] = movesByStep.get(step)?.entries ?? [];
    const row = (first?.[0] ?? 0) - firstRow;
    if (first && givens.every((given) => given.row !== row)) {
      const queen = { row, col: columnOf(first[1], size), frame, swappedWith: second?.[0] };
      const isSwapBack =
        second && standing.some((other) => other.row === row && other.swappedWith === second[0]);
      standing = standing.filter((other) => other.row < row);
      if (Number.isNaN(queen.col) && !clearing.has(line)) return undefined;
      if (isOnBoard(queen, size) && !isSwapBack && !clearing.has(line)) {
        const above = standing.length + givens.filter((given) => given.row < row).length;
        if (above < row && !maySkipRows) return undefined;
        standing.push(queen);
      }
    } else if (isReturn && recursive.has(name)) {
      standing = standing.filter((queen) => queen.frame !== frame);
    }
    if (standing !== before) {
      track.push({ step, queens: standing.map(({ row, col }) => ({ row, col })) });
    }
  }
  return track;
}
