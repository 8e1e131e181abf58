import { chessName, type Solution } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { attackedSquares, squaresOf } from '../../bindings/teaching/index.ts';
import { useAnswer } from '../ui/useAnswer.ts';
import { Board } from '../widgets/board/Board.tsx';
import { useEngine } from '../widgets/engine.ts';
import { Figure } from './Figure.tsx';

export function ThePuzzle(): JSX.Element {
  const engine = useEngine();
  const solutions = useMemo(() => [...engine.solutions(8, { order: 'columns' })], []);
  const unique = useAnswer(8, (size, signal) => engine.count(size, { unique: true, signal }));
  const [index, setIndex] = useState(0);
  const [file, setFile] = useState(1);
  const solution = solutions[index] as Solution;
  const queen = { row: solution.indexOf(file), col: file };
  const queens = squaresOf(solution).map((square) => ({
    ...square,
    look: square.col === file ? ('newest' as const) : undefined,
  }));
  const attacked = attackedSquares(engine, { size: 8, queens: [queen] });
  const digits = engine.format(solution, 'digits');
  return (
    <>
      <p>
        A queen attacks every square in her row, her column and her two diagonals. The puzzle is to
        stand eight of them on a chessboard so that none attacks another. There are{' '}
        <b>{solutions.length}</b> ways, or <b>{String(unique ?? '…')}</b> if turns and mirrors count
        as one.
      </p>
      <Figure
        drawing={
          <Board
            scene={{ size: 8, queens, attacked }}
            label="A solution and its digits"
            onPress={({ col }) => setFile(col)}
          />
        }
      >
        <p>
          Each file (column) holds one queen, so eight digits name a solution: her rank (row) in
          each file, from a to h. {digits} is{' '}
          {engine.format(solution, 'algebraic').replaceAll(' ', ', ')}.
        </p>
        <div class="digits">
          {[...digits].map((digit, col) => (
            <button
              key={col}
              type="button"
              aria-pressed={col === file}
              onClick={() => setFile(col)}
            >
              {digit}
            </button>
          ))}
        </div>
        <p class="note" aria-live="polite">
          The queen on {chessName(queen, 8)} attacks the {attacked.length} striped squares, and no
          queen stands on one.
        </p>
        <div class="cluster">
          <button type="button" onClick={() => setIndex((index + 1) % solutions.length)}>
            Next solution
          </button>
        </div>
      </Figure>
    </>
  );
}
