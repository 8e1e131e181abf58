import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { attackedSquares, squaresOf } from '../../bindings/teaching/index.ts';
import { range } from '../ui/numbers.ts';
import { Board } from '../widgets/board/Board.tsx';
import { useEngine } from '../widgets/engine.ts';
import { Figure, Stepper } from './Figure.tsx';

const SIZE = 8;

/** Each mask, and how many columns its bits move for each row down. */
const MASKS = [
  ['columns', 0],
  ['left', -1],
  ['right', 1],
] as const;

export function Masks(): JSX.Element {
  const engine = useEngine();
  const solution = useMemo(() => squaresOf(engine.solutions(SIZE).next().value ?? []), []);
  const [row, setRow] = useState(2);
  const queens = solution.slice(0, row);
  const cols = range(0, SIZE - 1);
  const attacked = attackedSquares(engine, { size: SIZE, queens }).filter(
    (square) => square.row === row,
  );
  const free = cols.filter((col) => !attacked.some((square) => square.col === col));
  const lines = [
    ...MASKS.map(([name, drift]) => ({
      name,
      bits: queens.map((queen) => ({ id: queen.row, col: queen.col + drift * (row - queen.row) })),
    })),
    { name: 'free', bits: free.map((col) => ({ id: col, col })) },
  ];
  return (
    <Figure
      drawing={
        <Board
          scene={{ size: SIZE, queens, attacked, lines: [{ row }] }}
          label="The row that the masks describe"
        />
      }
    >
      <p>
        Going down a row, one mask stays, one shifts left and one shifts right. What none of them
        covers is free.
      </p>
      <dl class="masks">
        {lines.map(({ name, bits }) => (
          <div key={name} class={name}>
            <dt>{name}</dt>
            <dd>
              <span class="zeros" aria-hidden="true">
                {cols.map((col) => (
                  <span key={col}>0</span>
                ))}
                {bits.map(({ id, col }) => (
                  <b key={`bit ${id}`} style={{ translate: `${100 * col}%` }}>
                    1
                  </b>
                ))}
              </span>
              <span class="visually-hidden">
                {cols.map((col) => Number(bits.some((bit) => bit.col === col))).join('')}
              </span>
            </dd>
          </div>
        ))}
      </dl>
      <Stepper
        index={row}
        length={SIZE}
        backLabel="Previous row"
        nextLabel="Next row"
        onChange={setRow}
      />
    </Figure>
  );
}
