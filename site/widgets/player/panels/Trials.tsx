import type { Algorithm, Tuning } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { grouped } from '../../../../bindings/teaching/index.ts';
import { Select } from '../../../ui/Fields.tsx';
import { download } from '../../../ui/files.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { duration } from '../../../ui/numbers.ts';
import { inSlices } from '../../../ui/slices.ts';
import { useAnswer } from '../../../ui/useAnswer.ts';
import { KnobFields } from '../KnobFields.tsx';
import { tuningOf } from '../knobs.ts';
import { methodNamed, methodsOf } from '../methods.ts';
import type { Player } from '../player.ts';
import { ListedSearch } from '../search.ts';
import type { Setting } from '../settings.ts';
import {
  csvOf,
  LETTERS,
  RUNS,
  type RunKind,
  runTrials,
  type Series,
  seedOfRun,
} from '../trials.ts';
import type { PanelProps } from './panel.ts';
import { Histogram, Summary } from './TrialResults.tsx';
import './trials.css';

const MEANINGS: Record<RunKind, string> = {
  attempt: 'One run is one attempt, with no restart.',
  restarts: 'One run restarts whenever it is stuck, until its attempts are used up.',
};

/** With these, hill climbing makes the textbook's experiment. */
const CLASSIC_SIDEWAYS = 100;

/** One press of the button. Its series grow in place. */
interface Batch {
  /** All that decides its runs. */
  key: string;
  all: Series[];
  startedAt: number;
  isCancelled?: boolean;
}

/** It may have taken minutes, so it outlasts a visit to another view. */
let lastFinished: Batch | undefined;

/** The second setting begins as the first, but for the knob that is best known. */
function settingBeside({ engine, settings }: Player, algorithm: Algorithm): Setting {
  const sideways = settings.tuning.sideways ? undefined : CLASSIC_SIDEWAYS;
  const { knobs } = methodNamed(engine, algorithm);
  return { algorithm, tuning: tuningOf({ ...settings.tuning, sideways }, knobs) };
}

function VersusField({ player }: { player: Player }): JSX.Element {
  const { versus } = player.state;
  const methods = methodsOf(player.engine).filter(({ isLocal }) => isLocal);
  return (
    <Select<Algorithm | 'none'>
      label="Beside a second setting"
      value={versus.value?.algorithm ?? 'none'}
      options={[['none', 'None'], ...methods.map(({ name, card }) => [name, card.title] as const)]}
      onChange={(name) => {
        versus.value = name === 'none' ? undefined : settingBeside(player, name);
      }}
    />
  );
}

export function Trials({ player, run }: PanelProps): JSX.Element {
  const { engine, settings } = player;
  const versus = player.versus;
  const kind = player.state.runKind.value;
  const [asked, ask] = useState<Batch>();
  const sides: Setting[] = [
    { algorithm: run.search.method.name, tuning: settings.tuning },
    ...(versus ? [versus] : []),
  ];
  const searches = sides.map(({ algorithm, tuning }) => {
    const attempts = kind === 'attempt' ? 1 : tuning.attempts;
    return new ListedSearch(engine, { ...settings, algorithm, tuning: { ...tuning, attempts } });
  });
  const key = JSON.stringify(searches.map(({ board, options }) => [board, options]));
  const batch = [asked, lastFinished].find((it) => it?.key === key);
  useAnswer(
    batch?.isCancelled || batch === lastFinished ? undefined : batch,
    async (running, stop, redraw) => {
      await inSlices(runTrials(running.all), stop, redraw);
      lastFinished = running;
    },
  );
  const done = batch?.all[0]?.runs.length ?? 0;
  const isRunning = !!batch && !batch.isCancelled && done < RUNS;
  const msLeft =
    isRunning && done > 0 ? ((performance.now() - batch.startedAt) * (RUNS - done)) / done : 0;

  function press(): void {
    const all = searches.map((search) => ({ search, runs: [] }));
    ask(isRunning ? { ...batch, isCancelled: true } : { key, all, startedAt: performance.now() });
  }
  function tune(side: number, tuning: Tuning): void {
    if (side > 0 && versus) player.state.versus.value = { ...versus, tuning };
    else player.change({ tuning });
  }
  function save(): void {
    const name = `${run.search.method.name}-${settings.board.size}-runs.csv`;
    download(name, new Blob([csvOf(batch?.all ?? [])], { type: 'text/csv' }));
  }

  return (
    <div class="trials">
      <h2>How often does it succeed?</h2>
      <div class="cluster options">
        <Select
          label="One run is"
          value={kind}
          options={[
            ['attempt', 'One attempt'],
            ['restarts', 'With restarts'],
          ]}
          onChange={(chosen) => {
            player.state.runKind.value = chosen;
          }}
        />
        {!settings.rival && <VersusField player={player} />}
        <button type="button" class={isRunning ? undefined : 'primary'} onClick={press}>
          {isRunning ? 'Cancel' : `Run ${grouped(RUNS)} times`}
        </button>
        {!isRunning && done > 0 && (
          <button type="button" onClick={save}>
            <Icon name="download" />
            Download CSV
          </button>
        )}
      </div>
      {isRunning && (
        <p class="note">
          <progress aria-label="Runs done" max={RUNS} value={done} /> {grouped(done)} of{' '}
          {grouped(RUNS)}
          {msLeft > 1000 && `, about ${duration(msLeft)} left`}
        </p>
      )}
      <div class="trial-sides">
        {sides.map(({ algorithm, tuning }, side) => {
          const series = done > 0 && batch?.all[side];
          const { title } = methodNamed(engine, algorithm).card;
          return (
            <div key={side}>
              {versus && (
                <fieldset class="cluster options">
                  <legend>
                    {LETTERS[side]}: {title}
                  </legend>
                  <KnobFields
                    player={player}
                    algorithm={algorithm}
                    tuning={tuning}
                    without={kind === 'attempt' ? ['attempts'] : []}
                    onChange={(tuned) => tune(side, tuned)}
                  />
                </fieldset>
              )}
              <p class="summary" aria-live="polite">
                {batch?.isCancelled && 'Cancelled. '}
                {!isRunning && series && <Summary series={series} />}
              </p>
            </div>
          );
        })}
      </div>
      {batch && done > 0 && (
        <div class="trial-sides histograms">
          {batch.all.map((series, side) => (
            <Histogram key={side} series={series} letter={versus && LETTERS[side]} />
          ))}
        </div>
      )}
      <p class="note">
        {MEANINGS[kind]}{' '}
        {searches.some(({ start }) => start) &&
          'If its method takes a start, it begins from the one that was set. '}
        It succeeds if it reaches a solution.{' '}
        {searches.some(({ method }) => !method.breeds) && 'A step here is one queen moved. '}
        The runs take the seeds from {seedOfRun(run.search, 0)} on, so only another seed gives other
        figures.
      </p>
    </div>
  );
}
