import type { Queens, TraceState } from 'nqueens-wasm';
import type { Task } from '../../ui/task.ts';
import { methodsOf, type SearchMethod } from './methods.ts';
import { ListedSearch } from './search.ts';
import type { Settings } from './settings.ts';

/** A method that needs longer than this is reported as far as it got. */
const MOST_MS = 1500;
const TURN_MS = 2;

export interface Effort {
  method: SearchMethod;
  state: TraceState;
  isCounting: boolean;
}

/** Runs every method that takes the board, in turns, so that the quick ones are known first. */
export function* measureWork(engine: Queens, settings: Settings): Task<Effort[]> {
  const entries = methodsOf(engine)
    .filter(({ largestSize }) => settings.board.size <= largestSize)
    .map((method) => {
      const trace = new ListedSearch(engine, { ...settings, algorithm: method.name }).startTrace();
      return { method, trace, state: trace.state, spentMs: 0 };
    });
  const isCounting = ({ state, spentMs }: (typeof entries)[number]): boolean =>
    state.outcome === 'running' && spentMs < MOST_MS;
  const report = (): Effort[] =>
    entries.map((entry) => ({
      method: entry.method,
      state: entry.state,
      isCounting: isCounting(entry),
    }));

  while (entries.some(isCounting)) {
    for (const entry of entries.filter(isCounting)) {
      const start = performance.now();
      entry.state = entry.trace.seek(Infinity, { timeout: TURN_MS });
      entry.spentMs += performance.now() - start;
      yield report();
    }
  }
  return report();
}
