import { signal } from '@preact/signals';
import { type Board, type Checkpoint, limits } from 'nqueens-wasm';
import { readStored, store } from '../shell/storage.ts';
import { notify } from '../ui/notify.ts';
import { isEmptyBoard } from '../widgets/board/boards.ts';
import { boardId, encodeBoard, isEncodedBoard } from '../widgets/board/codec.ts';

export interface CountTask {
  board: Board;
  unique: boolean;
}

export interface PausedCount extends CountTask {
  checkpoint: Checkpoint;
  fraction: number;
  /** The time spent on it so far. */
  ms: number;
}

/** Version 1, as docs/formats.md describes it. */
interface Records {
  version: 1;
  /** The counts of empty boards made on this device, in decimal, under keys such as "unique 8" or "total 7 rules=torus". */
  computed: Record<string, string>;
  paused: PausedCount[];
}

const KEY = 'counts';
const EMPTY: Records = { version: 1, computed: {}, paused: [] };

export function keyOf({ board, unique }: CountTask): string {
  return `${unique ? 'unique' : 'total'} ${boardId(board)}`;
}

const isPaused = ({ board, fraction, ms }: PausedCount): boolean =>
  isEncodedBoard(encodeBoard(board), { least: 1, most: limits.rules }) &&
  Number.isFinite(fraction) &&
  Number.isFinite(ms);

function parsed(text: string): Records | undefined {
  try {
    const { version, computed, paused }: Records = JSON.parse(text);
    const isSound =
      Object.values(computed).every((count) => /^\d+$/.test(count)) && paused.every(isPaused);
    return version === 1 && isSound ? { version, computed, paused } : undefined;
  } catch {
    return undefined;
  }
}

let canSave = true;

/** What is stored now. Anything unreadable is moved aside, or else left alone. */
function read(): Records | undefined {
  const text = readStored(KEY);
  if (text === undefined) return undefined;
  const stored = parsed(text);
  if (stored) return stored;
  canSave = store(`${KEY}:aside:${Date.now()}`, text) && store(KEY, undefined);
  notify('The saved counts are damaged or from a newer version. They have been kept aside.');
  return undefined;
}

export const records = signal(read() ?? EMPTY);

/** Starts from what is stored, so that another tab's counts are kept. */
function update(change: (before: Records) => Partial<Records>): void {
  const before = (canSave && read()) || records.peek();
  records.value = { ...before, ...change(before) };
  canSave &&= store(KEY, JSON.stringify(records.peek()));
}

const without = (paused: PausedCount[], task: CountTask): PausedCount[] =>
  paused.filter((other) => keyOf(other) !== keyOf(task));

export const pausedCount = (task: CountTask): PausedCount | undefined =>
  records.value.paused.find((other) => keyOf(other) === keyOf(task));

export function computedCount(task: CountTask): bigint | undefined {
  const count = records.value.computed[keyOf(task)];
  return count === undefined ? undefined : BigInt(count);
}

export function savePaused(count: PausedCount): void {
  update(({ paused }) => ({ paused: [count, ...without(paused, count)] }));
}

export function discardPaused(task: CountTask): void {
  update(({ paused }) => ({ paused: without(paused, task) }));
}

export function saveFinished(task: CountTask, count: bigint): void {
  update(({ computed, paused }) => ({
    computed:
      isEmptyBoard(task.board) && !task.board.regions
        ? { ...computed, [keyOf(task)]: String(count) }
        : computed,
    paused: without(paused, task),
  }));
}
