import type { JSX } from 'preact';
import { capitalised, counted, grouped } from '../../../../bindings/teaching/index.ts';
import { histogramOf, type LocalRun, meanOf, type Series } from '../trials.ts';

/** What the length of a run is counted in. */
const unitOf = ({ search }: Series): string => (search.method.breeds ? 'generation' : 'step');

export function Histogram({ series, letter }: { series: Series; letter?: string }): JSX.Element {
  const bins = histogramOf(series.runs);
  const units = `${unitOf(series)}s`;
  const tallest = Math.max(...bins.flatMap(({ solved, failed }) => [solved, failed]));
  return (
    <table
      class="histogram"
      aria-label={`Runs${letter ? ` of ${letter}` : ''} by their number of ${units}`}
    >
      {letter && <caption>{letter}</caption>}
      <thead>
        <tr>
          <th scope="col">{capitalised(units)}</th>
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

export function Summary({ series }: { series: Series }): JSX.Element {
  const { runs } = series;
  const solved = runs.filter(({ isSolved }) => isSolved);
  const failed = runs.filter(({ isSolved }) => !isSolved);
  const mean = (name: string, some: LocalRun[]): string | false =>
    some.length > 0 &&
    ` ${name} took ${counted(Number(meanOf(some, 'length').toFixed(1)), unitOf(series))} on average.`;
  const percent = Number(((100 * solved.length) / runs.length).toFixed(1));
  return (
    <>
      <strong>
        {percent}% succeeded: {grouped(solved.length)} of {counted(runs.length, 'run')}.
      </strong>
      {mean('A success', solved)}
      {mean('A failure', failed)}
      {` A run made ${counted(Math.round(meanOf(runs, 'checks')), 'pair check')} on average.`}
    </>
  );
}
