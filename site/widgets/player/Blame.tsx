import type { Square } from 'nqueens-wasm';
import type { Frame, Naming } from 'nqueens-wasm/words';
import type { JSX } from 'preact';
import {
  conflictSetAt,
  isAmong,
  type Jump,
  jumpAt,
  lineOf,
  shortName,
  squaresOn,
} from '../../../bindings/teaching/index.ts';
import { repeated, UNIT } from '../board/units.ts';
import type { ListedSearch } from './search.ts';

export const BLAMED = 'm6 6h88v88h-88z';
const LARGEST_NAMED = 16;

/** The squares of the step's line that an attack has ruled out so far, with who is to blame. */
function refusalsAt({ state, step }: Frame, search: ListedSearch): (Square & { by: Square })[] {
  if (step?.type !== 'try' && step?.type !== 'conflict' && step?.type !== 'deadEnd') return [];
  const { board, order } = search;
  const attacked = search.attacksBy(state.queens).map(({ square, by }) => ({ ...square, by }));
  const line = squaresOn(step.type === 'deadEnd' ? step : lineOf(step, order), attacked);
  const isPast = ({ row, col }: Square): boolean =>
    step.type === 'deadEnd' || col < step.col || row > step.row;
  return line.filter((square) => isPast(square) && !isAmong(square, board.blocked));
}

/** From the middle of the line that is left, or its edge if names stand there, to the queen's frame. */
function JumpArrow({
  way: { from, to },
  gap,
}: Required<Pick<Jump, 'way'>> & { gap: number }): JSX.Element {
  const [down, right] = [to.row - from.row, to.col - from.col];
  const tip = Math.hypot(down, right) * UNIT - 46;
  const turn = (Math.atan2(down, right) * 180) / Math.PI;
  return (
    <g
      class="jump"
      transform={`translate(${(from.col + 0.5) * UNIT} ${(from.row + 0.5) * UNIT}) rotate(${turn})`}
    >
      <path class="shaft" d={`M${tip - 28} 0H${gap}`} />
      <path d={`M${tip} 0l-32-20v40z`} />
    </g>
  );
}

interface BlameProps {
  frame: Frame;
  search: ListedSearch;
  naming: Naming;
}

/** Drawn over a board: a frame for each queen in the conflict set, and her name where she attacks. */
export function Blame({ frame, search, naming }: BlameProps): JSX.Element {
  const { size } = search.board;
  const refusals = size > LARGEST_NAMED ? [] : refusalsAt(frame, search);
  const way = jumpAt(frame, search)?.way;
  return (
    <g class="blame">
      {way && <JumpArrow way={way} gap={refusals.length > 0 ? 36 : -20} />}
      <path class="blamed" d={repeated(conflictSetAt(frame, search) ?? [], BLAMED)} />
      {refusals.map(({ row, col, by }) => (
        <text key={`${row} ${col}`} x={(col + 0.5) * UNIT} y={(row + 0.5) * UNIT}>
          {shortName(by, size, naming)}
        </text>
      ))}
    </g>
  );
}
