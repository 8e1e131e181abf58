import type { TraceState } from 'nqueens-wasm';
import { METHODS, type Method } from './methods.ts';
import { legAfter } from './run.ts';
import { type Settings, traceOf } from './settings.ts';
import type { Task } from './task.ts';

/** A method that needs longer than this is reported as far as it got. */
const MOST_MS = 1500;
const TURN_MS = 2;

export interface Work {
  method: Method;
  state: TraceState;
  isCounting: boolean;
}

/** Runs every method that takes the board, in turns, so that the quick ones are known first. */
export function* measureWork(settings: Settings): Task<Work[]> {
  const entries = METHODS.filter(({ largestSize }) => settings.board.size <= largestSize).map(
    (method) => {
      const trace = traceOf({ ...settings, method });
      return { method, trace, state: trace.state, spentMs: 0 };
    },
  );
  const isCounting = ({ state, spentMs }: (typeof entries)[number]): boolean =>
    state.outcome === 'running' && spentMs < MOST_MS;
  const report = (): Work[] =>
    entries.map((entry) => ({
      method: entry.method,
      state: entry.state,
      isCounting: isCounting(entry),
    }));

  while (entries.some(isCounting)) {
    yield report();
    for (const entry of entries) {
      for (
        const turnEnd = entry.spentMs + TURN_MS;
        isCounting(entry) && entry.spentMs < turnEnd;
      ) {
        const start = performance.now();
        const { index } = entry.state;
        entry.state = entry.trace.seek(index + legAfter(index, entry.spentMs));
        entry.spentMs += performance.now() - start;
        yield;
      }
    }
  }
  return report();
}
