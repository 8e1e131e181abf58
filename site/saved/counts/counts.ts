import { type Board, type Checkpoint, limits } from 'nqueens-wasm';
import { boardId, encodeBoard, isEncodedBoard } from '../../widgets/board/codec.ts';
import { isRecord, type Reading, readVersioned } from '../reading.ts';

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

/** Saved as it stands: docs/formats.md describes the fields, and later releases must read them. */
export interface Counts {
  /** The counts of empty boards, in decimal, under keys such as "unique 8" or "total 7 rules=torus". */
  computed: Record<string, string>;
  paused: PausedCount[];
}

export const NO_COUNTS: Counts = { computed: {}, paused: [] };

const VERSION = 1;

export const isEmpty = ({ computed, paused }: Counts): boolean =>
  Object.keys(computed).length + paused.length === 0;

export const keyOf = ({ board, unique }: CountTask): string =>
  `${unique ? 'unique' : 'total'} ${boardId(board)}`;

/** Of two checkpoints of one count, the one with less left to do. */
export function merged(ours: Counts, theirs: Counts): Counts {
  const paused = new Map<string, PausedCount>();
  for (const count of [...ours.paused, ...theirs.paused]) {
    if (count.fraction > (paused.get(keyOf(count))?.fraction ?? -1))
      paused.set(keyOf(count), count);
  }
  return { computed: { ...theirs.computed, ...ours.computed }, paused: [...paused.values()] };
}

function isPaused(count: unknown): boolean {
  try {
    const { board, checkpoint, fraction, ms } = count as PausedCount;
    const isBoard = isEncodedBoard(encodeBoard(board), { least: 1, most: limits.rules });
    return isBoard && isRecord(checkpoint) && [fraction, ms].every(Number.isFinite);
  } catch {
    // Only a Board can be encoded.
    return false;
  }
}

const isDecimal = (count: unknown): boolean => typeof count === 'string' && /^\d+$/.test(count);

export const writeCounts = (counts: Counts): object => ({ version: VERSION, ...counts });

export const readCounts = (json: unknown): Reading<Counts> =>
  readVersioned(json, { version: VERSION, empty: NO_COUNTS }, (data, sieve) => ({
    computed: sieve.fields(data.computed, /^(total|unique) \d/, isDecimal),
    paused: sieve.items(data.paused, isPaused),
  }));
