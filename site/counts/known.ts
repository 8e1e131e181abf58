import { useEffect } from 'preact/hooks';
import { engine } from '../shell/engine.ts';
import { computedCount, saveFinished } from './records.ts';

export const LARGEST_PUBLISHED = 27;

/** Up to here, all the counts together take a fraction of a second. */
const LARGEST_LIVE = 16;

export interface KnownCount {
  value: bigint;
  isComputed: boolean;
}

/** This device's own count if it has made one, else the published one. */
export function knownCount(size: number, kind: 'total' | 'unique'): KnownCount {
  const computed = computedCount({ board: { size }, unique: kind === 'unique' });
  return {
    value: computed ?? engine.published(size)?.[kind] ?? 0n,
    isComputed: computed !== undefined,
  };
}

async function countSmallSizes(signal: AbortSignal): Promise<void> {
  for (let size = 1; size <= LARGEST_LIVE; size++) {
    for (const unique of [false, true]) {
      const task = { board: { size }, unique };
      if (computedCount(task) !== undefined) continue;
      saveFinished(task, await engine.count(size, { unique, workers: 0, signal }));
    }
  }
}

/** Counts the small sizes for as long as the component is shown. */
export function useLiveCounts(): void {
  useEffect(() => {
    const stop = new AbortController();
    countSmallSizes(stop.signal).catch((error: unknown) => {
      if (!stop.signal.aborted) throw error;
    });
    return () => stop.abort();
  }, []);
}
