import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted, grouped } from '../../../../bindings/teaching/index.ts';
import { Select } from '../../../ui/Fields.tsx';
import { duration } from '../../../ui/numbers.ts';
import { inSlices } from '../../../ui/slices.ts';
import { useAnswer } from '../../../ui/useAnswer.ts';
import { histogramOf, type LocalRun, meanMoves, RUNS, runTrials, seedOfRun } from '../trials.ts';
import type { PanelProps } from './panel.ts';
import './trials.css';

const MEANINGS = {
  attempt: 'One run is one attempt from a random board, with no restart.',
  restarts: 'One run restarts whenever it is stuck, for up to 100 attempts.',
};

/** One press of the button. */
interface Batch {
  startedAt: number;
  /** Once it is cancelled: the runs that were done by then. */
  kept?: LocalRun[];
}

function Histogram({ trials }: { trials: LocalRun[] }): JSX.Element {
  const bins = histogramOf(trials);
  const tallest = Math.max(...bins.flatMap(({ solved, failed }) => [solved, failed]));
  return (
    <table class="histogram" aria-label="Runs by their number of steps">
      <thead>
        <tr>
          <th scope="col">Steps</th>
          <th scope="col">Solved</th>
          <th scope="col">Failed</th>
        </tr>
      </thead>
      <tbody>
        {bins.map((bin) => (
          <tr key={bin.least}>
            <th scope="row">
              {grouped(bin.least)}
              {bin.most > bin.least && `–${grouped(bin.most)}`}
            </th>
            {(['solved', 'failed'] as const).map((end) => (
              <td key={end} class={end} style={{ '--share': bin[end] / tallest }}>
                {bin[end] > 0 && <span class="bar" />}
                {grouped(bin[end])}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Summary({ trials }: { trials: LocalRun[] }): JSX.Element {
  const solved = trials.filter(({ isSolved }) => isSolved);
  const failed = trials.filter(({ isSolved }) => !isSolved);
  const mean = (name: string, some: LocalRun[]): string | false =>
    some.length > 0 &&
    ` ${name} took ${counted(Number(meanMoves(some).toFixed(1)), 'step')} on average.`;
  const percent = Number(((100 * solved.length) / trials.length).toFixed(1));
  return (
    <>
      {trials.length < RUNS && 'Cancelled. '}
      <strong>
        {percent}% succeeded: {grouped(solved.length)} of {counted(trials.length, 'run')}.
      </strong>
      {mean('A success', solved)}
      {mean('A failure', failed)}
    </>
  );
}

export function Trials({ run: { search } }: PanelProps): JSX.Element {
  const [{ kind, batch }, ask] = useState<{ kind: keyof typeof MEANINGS; batch?: Batch }>({
    kind: 'attempt',
  });
  const latest = useAnswer<Batch, LocalRun[]>(batch?.kept ? undefined : batch, (_, stop, show) =>
    inSlices(runTrials(search, kind === 'restarts'), stop, show),
  );
  // The list of runs grows in place, so it is copied.
  const trials = [...(batch?.kept ?? latest ?? [])];
  const done = trials.length;
  const isRunning = !!batch && !batch.kept && done < RUNS;
  const msLeft =
    isRunning && done > 0 ? ((performance.now() - batch.startedAt) * (RUNS - done)) / done : 0;
  function press(): void {
    ask({ kind, batch: isRunning ? { ...batch, kept: trials } : { startedAt: performance.now() } });
  }
  return (
    <div class="trials">
      <h2>How often does it succeed?</h2>
      <div class="cluster">
        <Select
          label="One run is"
          value={kind}
          options={[
            ['attempt', 'One attempt'],
            ['restarts', 'With restarts'],
          ]}
          onChange={(chosen) => ask({ kind: chosen })}
        />
        <button type="button" class={isRunning ? undefined : 'primary'} onClick={press}>
          {isRunning ? 'Cancel' : `Run ${grouped(RUNS)} times`}
        </button>
      </div>
      {isRunning && (
        <p class="note">
          <progress aria-label="Runs done" max={RUNS} value={done} /> {grouped(done)} of{' '}
          {grouped(RUNS)}
          {msLeft > 1000 && `, about ${duration(msLeft)} left`}
        </p>
      )}
      <p class="summary" aria-live="polite">
        {!isRunning && done > 0 && <Summary trials={trials} />}
      </p>
      {done > 0 && <Histogram trials={trials} />}
      <p class="note">
        {MEANINGS[kind]} It succeeds if it reaches a solution. A step here is one queen moved. The
        runs take the seeds from {seedOfRun(search, 0)} on, so only another seed gives other
        figures.
      </p>
    </div>
  );
}
