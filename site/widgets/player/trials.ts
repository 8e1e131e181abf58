// The experiment of "1,000 runs": many seeds of one setting, or of two.
import type { Square, TraceState } from 'nqueens-wasm';
import { TUNING } from '../../../bindings/teaching/index.ts';
import { rulesOf } from '../board/boards.ts';
import { namesOf } from '../board/codec.ts';
import type { ListedSearch } from './search.ts';

export const RUNS = 1000;
const MOST_BINS = 12;
/** Of the two settings. */
export const LETTERS = ['A', 'B'];

/** What one run is: one attempt, or a whole search. */
export const RUN_KINDS = ['attempt', 'restarts'] as const;
export type RunKind = (typeof RUN_KINDS)[number];

/** One run of a local search. */
export interface LocalRun {
  isSolved: boolean;
  /** The queens moved, or in a search that breeds, the generations. */
  length: number;
  attempts: number;
  checks: number;
}

/** A setting, and its runs so far. */
export interface Series {
  search: ListedSearch;
  runs: LocalRun[];
}

/** Each seed has a thousand of its own, so that the next seed shares no run with it. */
export const seedOfRun = ({ seed }: ListedSearch, run: number): number =>
  (seed * RUNS + run) % 2 ** 32;

const runOf = ({ outcome, counts, checks }: TraceState): LocalRun => ({
  isSolved: outcome === 'solved',
  length: counts.move + counts.generation,
  attempts: counts.restart,
  checks,
});

/** Fills the series from where they are, and in step, so that they compare fairly if it is stopped. */
export function* runTrials(all: Series[]): Generator<undefined, undefined> {
  for (let run = all[0]?.runs.length ?? 0; run < RUNS; run++) {
    const ends: TraceState[] = [];
    for (const { search } of all) {
      const trace = search.startTrace({ seed: seedOfRun(search, run) });
      let end: TraceState;
      do {
        end = trace.seek(Infinity, { timeout: 1 });
        yield;
      } while (end.outcome === 'running');
      ends.push(end);
    }
    for (const [side, end] of ends.entries()) all[side]?.runs.push(runOf(end));
  }
}

export interface Bin {
  least: number;
  most: number;
  solved: number;
  failed: number;
}

/** Bins of one round width, from the shortest run to the longest. */
export function histogramOf(runs: LocalRun[]): Bin[] {
  if (runs.length === 0) return [];
  const lengths = runs.map(({ length }) => length);
  const [shortest, longest] = [Math.min(...lengths), Math.max(...lengths)];
  let width = 1;
  const binOf = (length: number): number =>
    Math.floor(length / width) - Math.floor(shortest / width);
  // 1, 2, 5, 10, 20 and so on.
  for (let turn = 0; binOf(longest) >= MOST_BINS; turn++) width *= turn % 3 === 1 ? 2.5 : 2;
  const bins = Array.from({ length: binOf(longest) + 1 }, (_, index): Bin => {
    const least = (Math.floor(shortest / width) + index) * width;
    return { least, most: least + width - 1, solved: 0, failed: 0 };
  });
  for (const { isSolved, length } of runs)
    (bins[binOf(length)] as Bin)[isSolved ? 'solved' : 'failed']++;
  return bins;
}

export const meanOf = (runs: LocalRun[], figure: 'length' | 'checks'): number =>
  runs.reduce((sum, run) => sum + run[figure], 0) / runs.length;

/** A row for each run, with its setting and its seed. No value needs quotes. */
export function csvOf(all: Series[]): string {
  const rows = all.flatMap(({ search, runs }, side) => {
    const { board, method, order, start = [] } = search;
    const names = (squares: Square[]): string => namesOf(squares, board.size).join(' ');
    const { tuning } = search.startTrace();
    const setting = {
      setting: LETTERS[side],
      algorithm: method.name,
      size: board.size,
      rules: rulesOf(board),
      given: names(board.queens),
      blocked: names(board.blocked),
      order,
      start: names(start),
      ...Object.fromEntries(TUNING.map((knob) => [knob, tuning[knob]])),
    };
    return runs.map(({ isSolved, length, attempts, checks }, run) => ({
      ...setting,
      run: run + 1,
      seed: seedOfRun(search, run),
      solved: Number(isSolved),
      attempts_made: attempts,
      moves: method.breeds ? undefined : length,
      generations: method.breeds ? length : undefined,
      checks,
    }));
  });
  return [Object.keys(rows[0] ?? {}), ...rows.map(Object.values)]
    .map((cells) => `${cells.join(',')}\r\n`)
    .join('');
}
