import type { JSX } from 'preact';
import { linkTo } from '../shell/address.ts';
import { TransportButtons } from '../ui/TransportButtons.tsx';
import { RunBoard, Sentence } from '../widgets/player/Boards.tsx';
import { Figure } from './Figure.tsx';
import { useSlowPlayer } from './useSlowPlayer.ts';

const MOVES = [
  ['Choose', 'the next square in the first empty row.', ['try']],
  [
    'Check',
    'it. If it is safe, place a queen and go on to the next row.',
    ['conflict', 'place', 'solution'],
  ],
  ['Undo', 'the latest queen when a row has no squares left.', ['deadEnd', 'remove']],
] as const;

function SearchOfFour(): JSX.Element {
  const player = useSlowPlayer({ n: 4, step: 1 });
  const { playback } = player;
  const { run } = playback;
  const type = run.frame.value.step?.type;
  return (
    <Figure drawing={<RunBoard player={player} run={run} label="A search for four queens" />}>
      <ol class="moves">
        {MOVES.map(([verb, rest, types]) => (
          <li key={verb} aria-current={types.some((other) => other === type) ? 'step' : undefined}>
            <b>{verb}</b> {rest}
          </li>
        ))}
      </ol>
      <TransportButtons of={playback} />
      <Sentence player={player} run={run} />
    </Figure>
  );
}

export function Backtracking(): JSX.Element {
  return (
    <>
      <SearchOfFour />
      <dl class="facts">
        <dt>Time</dt>
        <dd>Exponential. At most n! full boards are reached, and in practice far fewer.</dd>
        <dt>Space</dt>
        <dd>One number for each row, as only the current path is kept.</dd>
        <dt>Use it</dt>
        <dd>
          When a part of an answer can already be seen to fail, and you need every answer, or a
          proof that there is none.
        </dd>
        <dt>Not when</dt>
        <dd>
          One answer to a large case will do: a formula or local search is far quicker. Nor when the
          same subproblems keep returning, which calls for dynamic programming.
        </dd>
        <dt>Its kin</dt>
        <dd>
          Sudoku chooses a digit for a cell, a Hamiltonian path its next stop, and a map colouring a
          colour for a country. Only the check differs.
        </dd>
      </dl>
      <p>
        <a href={linkTo('watch')}>Watch</a> runs this search on any board, with its code and its
        tree, beside the other methods.
      </p>
    </>
  );
}
