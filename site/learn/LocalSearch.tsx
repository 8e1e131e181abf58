import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { linkTo } from '../shell/address.ts';
import { RunBoard } from '../widgets/player/Boards.tsx';
import { sentenceFor } from '../widgets/player/search.ts';
import { Figure, Stepper } from './Figure.tsx';
import { useSlowPlayer } from './useSlowPlayer.ts';

const CLIMBING = { algorithm: 'hill-climbing', order: 'columns' };

/** The board 43254323 of Russell and Norvig's textbook. With this seed, the climb gets stuck. */
const TEXTBOOK = { ...CLIMBING, start: 'a4.b3.c2.d5.e4.f3.g2.h3', seed: 5, step: 1 };

/** The first attempt, a move at a time. After the first step, each move takes two. */
function Climb(): JSX.Element {
  const player = useSlowPlayer(TEXTBOOK);
  const { playback } = player;
  const { run } = playback;
  const frame = run.frame.value;
  const moves = useMemo(
    () => run.search.startTrace({ attempts: 1 }).seek(Infinity).counts.move,
    [],
  );
  return (
    <Figure drawing={<RunBoard player={player} run={run} label="Hill climbing on eight queens" />}>
      <p class="note">
        Each number is how many pairs would attack each other if the queen of that column moved
        there. The best moves are boxed. The first board is the example in Russell and Norvig’s{' '}
        <cite>Artificial Intelligence: A Modern Approach</cite>.
      </p>
      <Stepper
        index={frame.state.counts.move}
        length={moves + 1}
        backLabel="Take the move back"
        nextLabel={frame.state.counts.move < moves ? 'Make a best move' : 'Climb again'}
        onChange={(move) => playback.goTo(1 + 2 * move)}
      />
      <p class="sentence" aria-live="polite">
        {frame.state.counts.move === 0
          ? `This board has ${frame.state.conflicts} attacking pairs.`
          : sentenceFor(frame, run.search, player.wording)}
      </p>
    </Figure>
  );
}

export function LocalSearch(): JSX.Element {
  const experiment = { panels: 'sentence.trials', versus: 'hill-climbing', 'versus-sideways': 100 };
  return (
    <>
      <p>
        Backtracking builds a board that never clashes. Local search starts from a full board that
        does, and mends it. The simplest kind, hill climbing, always makes the move that leaves the
        fewest attacking pairs. It gets near a solution in a few moves, and then is usually stuck in
        a local minimum, where no single move helps.
      </p>
      <Climb />
      <dl class="facts">
        <dt>Sideways</dt>
        <dd>
          Allow moves that leave the pairs level, and most attempts on eight queens succeed.{' '}
          <a href={linkTo('watch', { ...CLIMBING, ...experiment })}>Run it 1,000 times</a>, with and
          without them.
        </dd>
        <dt>By chance</dt>
        <dd>
          <a href={linkTo('watch', { algorithm: 'annealing', panels: 'sentence.conflicts' })}>
            Simulated annealing
          </a>{' '}
          sometimes takes a worse move, and does so less as it cools.
        </dd>
        <dt>Together</dt>
        <dd>
          A <a href={linkTo('watch', { algorithm: 'genetic', step: 5 })}>genetic algorithm</a> keeps
          many boards, and joins parts of the fitter ones.
        </dd>
        <dt>Not when</dt>
        <dd>
          You need every solution, or a proof that there is none. A local search that gives up has
          shown nothing.
        </dd>
      </dl>
    </>
  );
}
