import type { ListedSearch } from './search.ts';

export const RUNS = 1000;
const MOST_BINS = 12;
const STEPS_A_TURN = 256;

/** One run of a local search. */
export interface LocalRun {
  isSolved: boolean;
  moves: number;
}

/** Each seed has a thousand of its own, so that the next seed shares no run with it. */
export const seedOfRun = ({ seed }: ListedSearch, run: number): number =>
  (seed * RUNS + run) % 2 ** 32;

function* trial(
  search: ListedSearch,
  run: number,
  mayRestart: boolean,
): Generator<undefined, LocalRun> {
  const trace = search.startTrace(seedOfRun(search, run));
  if (mayRestart) {
    for (;;) {
      const { outcome, counts } = trace.seek(Infinity, { timeout: 1 });
      if (outcome !== 'running') return { isSolved: outcome === 'solved', moves: counts.move };
      yield;
    }
  }
  let [steps, moves] = [0, 0];
  for (const { type } of trace) {
    if (type === 'solution') return { isSolved: true, moves };
    if (type === 'restart' && steps > 0) break;
    if (type === 'move') moves++;
    if (++steps % STEPS_A_TURN === 0) yield;
  }
  return { isSolved: false, moves };
}

/** Yields the runs so far, in one list that grows. */
export function* runTrials(
  search: ListedSearch,
  mayRestart: boolean,
): Generator<LocalRun[], LocalRun[]> {
  const trials: LocalRun[] = [];
  while (trials.length < RUNS) {
    const running = trial(search, trials.length, mayRestart);
    let turn = running.next();
    for (; !turn.done; turn = running.next()) yield trials;
    trials.push(turn.value);
    yield trials;
  }
  return trials;
}

export interface Bin {
  least: number;
  most: number;
  solved: number;
  failed: number;
}

/** Bins of one round width, from the shortest run to the longest. */
export function histogramOf(trials: LocalRun[]): Bin[] {
  if (trials.length === 0) return [];
  const lengths = trials.map(({ moves }) => moves);
  const [shortest, longest] = [Math.min(...lengths), Math.max(...lengths)];
  let width = 1;
  const binOf = (moves: number): number => Math.floor(moves / width) - Math.floor(shortest / width);
  // 1, 2, 5, 10, 20 and so on.
  for (let turn = 0; binOf(longest) >= MOST_BINS; turn++) width *= turn % 3 === 1 ? 2.5 : 2;
  const bins = Array.from({ length: binOf(longest) + 1 }, (_, index): Bin => {
    const least = (Math.floor(shortest / width) + index) * width;
    return { least, most: least + width - 1, solved: 0, failed: 0 };
  });
  for (const { isSolved, moves } of trials)
    (bins[binOf(moves)] as Bin)[isSolved ? 'solved' : 'failed']++;
  return bins;
}

export const meanMoves = (trials: LocalRun[]): number =>
  trials.reduce((sum, { moves }) => sum + moves, 0) / trials.length;
