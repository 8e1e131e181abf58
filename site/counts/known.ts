import type { Queens } from 'nqueens-wasm';
import { useEffect } from 'preact/hooks';
import { emptyBoard, isPlainBoard, type SizedRules } from '../widgets/board/boards.ts';
import { type CountTask, computedCount, saveFinished } from './records.ts';

/** Up to here, all the counts together take a fraction of a second. */
const largestLive = (rules: SizedRules): number => (rules === 'classic' ? 16 : 14);

export interface KnownCount {
  value: bigint;
  isComputed: boolean;
}

export const publishedCount = (engine: Queens, { board, unique }: CountTask): bigint | undefined =>
  isPlainBoard(board) ? engine.published(board.size)?.[unique ? 'unique' : 'total'] : undefined;

/** The user's own count if there is one, else the published one if there is one. */
export function knownCount(engine: Queens, task: CountTask): KnownCount | undefined {
  const computed = computedCount(task);
  const value = computed ?? publishedCount(engine, task);
  return value === undefined ? undefined : { value, isComputed: computed !== undefined };
}

async function countSmallSizes(
  engine: Queens,
  rules: SizedRules,
  signal: AbortSignal,
): Promise<void> {
  for (let size = 1; size <= largestLive(rules); size++) {
    for (const unique of rules === 'classic' ? [false, true] : [false]) {
      const task = { board: emptyBoard(size, rules), unique };
      if (computedCount(task) !== undefined) continue;
      saveFinished(task, await engine.count(task.board, { unique, workers: 0, signal }));
    }
  }
}

/** Counts the small sizes for as long as the component is shown. */
export function useLiveCounts(engine: Queens, rules: SizedRules): void {
  useEffect(() => {
    const stop = new AbortController();
    countSmallSizes(engine, rules, stop.signal).catch((error: unknown) => {
      if (!stop.signal.aborted) throw error;
    });
    return () => stop.abort();
  }, [rules]);
}
