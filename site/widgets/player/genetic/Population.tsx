import type { Individual, Order, TraceState } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import {
  fitnessOf,
  grouped,
  individualName,
  queensOfIndividual,
} from '../../../../bindings/teaching/index.ts';
import { STRIDES } from '../goal.ts';
import { Chart, type Curve } from '../panels/Chart.tsx';
import type { PanelProps } from '../panels/panel.ts';
import { Family } from './Family.tsx';

/** More small boards than this could not be looked over. */
const MOST_SHOWN = 200;
const FEWEST_GENERATIONS = 10;

/** Too small for a queen's outline, so each is a dot: a stroke of no length with a round cap. */
const dotsOf = (individual: Individual, order: Order): string =>
  queensOfIndividual(individual, order)
    .map(({ row, col }) => `M${col + 0.5} ${row + 0.5}h0`)
    .join('');

function Individuals({ state, order }: { state: TraceState; order: Order }): JSX.Element {
  const { population = [], breeding, counts, history } = state;
  const shown = population.slice(0, MOST_SHOWN);
  const dots = useMemo(
    () => shown.map((individual) => dotsOf(individual, order)),
    [counts.restart, counts.generation],
  );
  return (
    <ol class="individuals" aria-label="The population, with the fitness of each">
      {shown.map(({ columns: { length: size }, conflicts }, place) => {
        const part = breeding?.parents.indexOf(place) ?? -1;
        const isBest = conflicts === history?.at(-1)?.fewest;
        return (
          <li
            key={place}
            class={`${['of-first', 'of-second'][part] ?? ''} ${isBest ? 'fittest' : ''}`}
            title={individualName(place)}
          >
            <svg viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
              <path d={dots[place]} />
            </svg>
            {fitnessOf(conflicts, size)}
          </li>
        );
      })}
      {population.length > shown.length && (
        <li class="others">and {grouped(population.length - shown.length)} more</li>
      )}
    </ol>
  );
}

function FitnessChart({ state, size }: { state: TraceState; size: number }): JSX.Element {
  const { history = [] } = state;
  const top = fitnessOf(0, size);
  const depth = Math.max(1, ...history.map(({ mean }) => Math.ceil(mean)));
  const end = Math.max(FEWEST_GENERATIONS, history.length - 1);
  const curve = (name: string, series: 'fewest' | 'mean', decimals: number): Curve => ({
    series,
    name: `${name} ${fitnessOf(history.at(-1)?.[series] ?? 0, size).toFixed(decimals)}`,
    // Twice at the start, so that one generation alone is a dot.
    points: [...history.slice(0, 1), ...history].map((standard, place) => [
      Math.max(0, place - 1) / end,
      1 - standard[series] / depth,
    ]),
  });
  return (
    <Chart
      curves={[curve('best fitness', 'fewest', 0), curve('mean', 'mean', 1)]}
      label={`A chart of the best and the mean fitness up to generation ${history.length - 1}`}
      top={top}
      bottom={top - depth}
      end={`generation ${end}`}
    />
  );
}

/** The picture of a genetic search: a child being made, the population, and how it has fared. */
export function Population({ player, run, frame }: PanelProps): JSX.Element {
  const { search } = run;
  const { state } = frame;
  const { generation = 0, history = [], counts, outcome } = state;
  return (
    <>
      <div class="panel-heading">
        <h2>
          Generation {generation}
          {counts.restart > 1 && <span class="note"> of attempt {grouped(counts.restart)}</span>}
        </h2>
        {(['child', 'generation'] as const).map((stride) => (
          <button
            key={stride}
            type="button"
            aria-disabled={outcome !== 'running'}
            onClick={() => player.playback.stepBy(STRIDES[stride], 1)}
          >
            Next {stride}
          </button>
        ))}
      </div>
      <Family frame={frame} run={run} />
      {history.length === 0 ? (
        <p class="note">The first step makes a population of random boards.</p>
      ) : (
        <div class="generation">
          <Individuals state={state} order={search.order} />
          <div class="fitness">
            <FitnessChart state={state} size={search.board.size} />
          </div>
        </div>
      )}
      <p class="note">
        Fitness counts the pairs of queens at peace. Each one doubles the chance to be a parent.
      </p>
    </>
  );
}
