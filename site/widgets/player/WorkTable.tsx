// biome-ignore-all lint/a11y/noNoninteractiveTabindex: a keyboard has to be able to scroll the table.
import type { Queens } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { counted, grouped } from '../../../bindings/teaching/index.ts';
import { useTask } from '../../ui/task.ts';
import type { Settings } from './settings.ts';
import { type Effort, measureWork } from './work.ts';

const SHORT = new Intl.NumberFormat('en', {
  notation: 'compact',
  maximumSignificantDigits: 2,
  roundingMode: 'floor',
} as Intl.NumberFormatOptions);

function resultOf({ method, state, isCounting }: Effort, { until }: Settings): string {
  if (state.outcome === 'running') return isCounting ? 'counting' : 'not finished';
  if (state.outcome === 'gave-up') return 'gave up';
  if (state.outcome === 'solved') return method.isLocal && until === 'all' ? 'one only' : 'solved';
  return state.counts.solution === 0 ? 'no solution' : counted(state.counts.solution, 'solution');
}

function Row({ effort, settings }: { effort: Effort; settings: Settings }): JSX.Element {
  const { method, state } = effort;
  const figure = (value: number): string =>
    state.outcome === 'running' ? `over ${SHORT.format(value)}` : grouped(value);
  return (
    <tr class={[settings.algorithm, settings.rival].includes(method.name) ? 'on-show' : undefined}>
      <th scope="row">
        {method.card.title}
        <span class="note">{resultOf(effort, settings)}</span>
      </th>
      <td>{figure(state.checks)}</td>
      <td>{figure(state.counts.place + state.counts.move + state.counts.mutate)}</td>
      <td>{figure(state.index)}</td>
    </tr>
  );
}

export function WorkTable({
  engine,
  settings,
}: {
  engine: Queens;
  settings: Settings;
}): JSX.Element {
  const efforts = useTask(() => measureWork(engine, settings), []);
  const title = `Work to find ${settings.until === 'all' ? 'all solutions' : 'a solution'} of this board`;
  return (
    <div class="card panel work">
      <h2>{title}</h2>
      <section class="scroller" aria-label={title} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">Method</th>
              <th scope="col">Pair checks</th>
              <th scope="col">Placed or moved</th>
              <th scope="col">Steps</th>
            </tr>
          </thead>
          <tbody>
            {efforts?.map((effort) => (
              <Row key={effort.method.name} effort={effort} settings={settings} />
            ))}
          </tbody>
        </table>
      </section>
      <p class="note">
        Compare the pair checks. One is the question “do these two squares attack each other?”,
        counted as each method’s code asks it. The clock runs in steps, and one step can hold
        hundreds of checks.
      </p>
    </div>
  );
}
