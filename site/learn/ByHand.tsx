import { chessName, type Queens, type Square } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { squaresOf } from '../../bindings/teaching/index.ts';
import { Segments } from '../ui/Fields.tsx';
import { range } from '../ui/numbers.ts';
import { Board } from '../widgets/board/Board.tsx';
import { clashesOf, sceneWithClashes } from '../widgets/board/clashes.ts';
import { UNIT } from '../widgets/board/units.ts';
import { useEngine } from '../widgets/engine.ts';
import { Figure, SizeSlider, Stepper } from './Figure.tsx';

const byFile = (engine: Queens, size: number): Square[] =>
  squaresOf(engine.construct(size) ?? []).sort((a, b) => a.col - b.col);

function Staircase(): JSX.Element {
  const engine = useEngine();
  const squares = byFile(engine, 8);
  const [count, setCount] = useState(squares.length);
  const queens = squares.slice(0, count).map((square, col) => ({
    ...square,
    look: col === count - 1 ? ('newest' as const) : undefined,
  }));
  const names = (some: Square[]): string => some.map((square) => chessName(square, 8)).join(' ');
  const stairs = queens
    .slice(0, 4)
    .map(({ row, col }, index) =>
      index === 0
        ? `M${(col + 0.5) * UNIT} ${(row + 0.5) * UNIT}`
        : `V${(row + 0.5) * UNIT}H${(col + 0.5) * UNIT}`,
    );
  return (
    <Figure
      drawing={
        <Board scene={{ size: 8, queens }} label="The staircase">
          <path class="stairs" d={stairs.join('')} />
        </Board>
      }
    >
      <p>
        Two queens a knight's move apart never attack each other. So climb in knight's moves:{' '}
        <b>{names(squares.slice(0, 4))}</b>. That takes the even ranks. The odd ones finish the job:{' '}
        <b>{names(squares.slice(4))}</b>.
      </p>
      <Stepper
        index={count - 1}
        length={squares.length}
        backLabel="Previous stair"
        nextLabel={count === squares.length ? 'Climb the staircase' : 'Next stair'}
        onChange={(index) => setCount(index + 1)}
      />
    </Figure>
  );
}

function explanation(size: number): string {
  if (size % 6 === 2) {
    return `${size} is one of 8, 14, 20…, which leave 2 when divided by 6. Here the two staircases share diagonals. The repair is in the odd ranks: swap 1 and 3, and move 5 to the end.`;
  }
  if (size % 6 === 3) {
    return `${size} is one of 9, 15, 21…, which leave 3 when divided by 6. Here the two staircases share diagonals. The repair is to move 2 to the end of the even ranks, and 1 and 3 to the end of the odd ones.`;
  }
  return `For ${size}, the plain rule works: the second staircase passes between the diagonals of the first.`;
}

const VERSIONS = [
  ['repaired', 'Repaired'],
  ['plain', 'Plain rule'],
] as const;

function AnySize(): JSX.Element {
  const engine = useEngine();
  const [size, setSize] = useState(10);
  const [version, setVersion] = useState<'repaired' | 'plain'>('repaired');
  const ranks = range(1, size).sort((a, b) => (a % 2) - (b % 2));
  const plain = ranks.map((rank, col) => ({ row: size - rank, col }));
  const isException = !engine.isSolution({ size, queens: plain });
  const queens = version === 'plain' ? plain : byFile(engine, size);
  const board = { size, queens, blocked: [] };
  const scene = sceneWithClashes(board, clashesOf(engine, board), ({ row }) => ({ id: row }));
  return (
    <Figure drawing={<Board key={size} scene={scene} label="Evens, then odds" />}>
      <p>
        The same works for any size: going through the files, take the even ranks upwards, then the
        odd ones.
      </p>
      <SizeSlider size={size} onChange={setSize} />
      <p class="ranks">{queens.map(({ row }) => size - row).join(' ')}</p>
      <p class="note" aria-live="polite">
        {explanation(size)}
      </p>
      {isException && (
        <Segments
          label="Show"
          value={version}
          options={VERSIONS}
          onChange={(next) => setVersion(next)}
        />
      )}
    </Figure>
  );
}

export function ByHand(): JSX.Element {
  return (
    <>
      <Staircase />
      <AnySize />
    </>
  );
}
