import { chessName, type Square } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  attackedSquares,
  counted,
  grouped,
  squaresOutside,
} from '../../bindings/teaching/index.ts';
import { GrowthChart } from '../counts/GrowthChart.tsx';
import { linkTo } from '../shell/address.ts';
import { boardParams } from '../shell/params.ts';
import { useAnswer } from '../ui/useAnswer.ts';
import { Board } from '../widgets/board/Board.tsx';
import { NAUCK } from '../widgets/board/boards.ts';
import { useEngine } from '../widgets/engine.ts';
import { Figure } from './Figure.tsx';

const CORNERS = [0, 7].flatMap((row) => [0, 7].map((col) => ({ row, col })));

function TooSmall(): JSX.Element {
  const engine = useEngine();
  const [queen, setQueen] = useState<Square>({ row: 0, col: 0 });
  const attacked = attackedSquares(engine, { size: 3, queens: [queen] });
  const free = squaresOutside(3, attacked, [queen]);
  const scene = {
    size: 3,
    queens: [{ ...queen, id: 0 }],
    attacked,
  };
  const [clash] = engine.conflicts({ size: 3, queens: free });
  return (
    <Figure drawing={<Board scene={scene} label="Three by three" onPress={setQueen} />}>
      <p>
        On 2 × 2, one queen attacks the whole board. On 3 × 3, pick any square for the first queen.
      </p>
      <p class="note" aria-live="polite">
        A queen on {chessName(queen, 3)} leaves {counted(free.length, 'square')}
        {clash &&
          `, ${chessName(clash.a, 3)} and ${chessName(clash.b, 3)}, and they share a ${clash.line}`}
        . So three never fit.
      </p>
    </Figure>
  );
}

export function Questions(): JSX.Element {
  const engine = useEngine();
  const perCorner = useAnswer(CORNERS, (corners, signal) =>
    Promise.all(corners.map((corner) => engine.count({ size: 8, queens: [corner] }, { signal }))),
  );
  const total = useAnswer(8, (size, signal) => engine.count(size, { signal }));
  const completions = useAnswer(NAUCK, (board, signal) => engine.count(board, { signal }));
  const record = engine.published(27)?.total ?? 0n;
  return (
    <>
      <h3>Why do sizes 2 and 3 have no solution?</h3>
      <TooSmall />
      <h3>Could nine queens fit on 8 × 8?</h3>
      <p>No. There are eight rows, so two of the nine would share one.</p>
      <h3>Can a queen stand in a corner?</h3>
      <p>
        Yes, in{' '}
        <a
          href={linkTo('solutions', { ...boardParams({ size: 8, queens: CORNERS }), match: 'any' })}
        >
          {String(perCorner?.reduce((a, b) => a + b) ?? '…')} of the {String(total ?? '…')}
        </a>
        : {String(perCorner?.[0] ?? '…')} for each corner. No solution has two, as any two corners
        share a line.
      </p>
      <h3>What is the largest board ever counted?</h3>
      <p>
        The record is size 27, with <b>{grouped(record)}</b> solutions (the Q27 Project, 2016). In
        2026, the two colour-split projects above reported 2,564,269,152,506,723,832 for size 28,
        and pnqueens alone reported 28,898,919,943,828,158,328 for size 29. Those figures are
        self-published.
      </p>
      <h3>How fast do the counts grow?</h3>
      <p>
        Like (0.143 n)<sup>n</sup>, as Michael Simkin proved in 2021. The constant is approached
        slowly: at size 27 it would be {(Number(record) ** (1 / 27) / 27).toFixed(3)}. No exact
        formula is known.
      </p>
      <GrowthChart />
      <h3>Why is finding one easy, when counting and completing are hard?</h3>
      <p>
        To find one you may pick the tidiest, and a staircase does it for{' '}
        <a href={linkTo('lab', { tab: 'huge', method: 'formula' })}>millions of queens</a>. A count
        has to answer for all the untidy ones too. And queens that are already on the board can
        spoil every pattern: deciding whether such a board can be finished is NP-complete (Gent,
        Jefferson and Nightingale, 2017). Nauck set such a puzzle in 1850, with{' '}
        <a href={linkTo('solutions', boardParams(NAUCK))}>queens on b4 and d5</a>. It has{' '}
        {String(completions ?? '…')} answers.
      </p>
    </>
  );
}
