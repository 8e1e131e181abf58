import type { Step } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { grouped } from '../../../../bindings/teaching/index.ts';
import type { PanelProps } from './panel.ts';

const MEANINGS: [Step['type'], string, string][] = [
  ['try', 'Tries', 'A square was looked at.'],
  ['conflict', 'Refusals', 'It was attacked or blocked.'],
  ['place', 'Queens placed', 'Each is a node of the search tree.'],
  ['prune', 'Prunings', 'Looking ahead ruled squares out.'],
  ['deadEnd', 'Dead ends', 'A line had no square left.'],
  ['remove', 'Backtracks', 'The latest queen was taken back.'],
  ['move', 'Queens moved', 'A queen went to another square of her line.'],
  ['child', 'Children', 'Two parents were selected, cut and joined.'],
  ['mutate', 'Mutations', 'One queen of a child was moved at random.'],
  ['generation', 'Generations', 'The children replaced their parents.'],
  ['restart', 'Attempts', 'The queens were scattered at random.'],
  ['solution', 'Solutions', 'The board was full, with no queen attacked.'],
];

export function Counters({ run, frame }: PanelProps): JSX.Element {
  const { counts, checks } = frame.state;
  const { marks } = run.search.method.programs[0];
  const rows: [string, string, number][] = MEANINGS.filter(([type]) => type in marks).map(
    ([type, name, meaning]) => [name, meaning, counts[type]],
  );
  rows.push([
    'Pair checks',
    'Two squares were compared. This is the fair measure of work.',
    checks,
  ]);
  return (
    <>
      <h2>Counters</h2>
      <table>
        <tbody>
          {rows.map(([name, meaning, count]) => (
            <tr key={name}>
              <th scope="row">
                {name}
                <span class="note">{meaning}</span>
              </th>
              <td>{grouped(count)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
