import type { Square, Step } from 'nqueens-wasm';
import type { JSX } from 'preact';
import {
  capitalised,
  jumpAt,
  lineAt,
  lineName,
  squareName,
  squaresOn,
} from '../../../../bindings/teaching/index.ts';
import { range } from '../../../ui/numbers.ts';
import type { PanelProps } from './panel.ts';
import './conflict-sets.css';

export function ConflictSets({ player, run, frame }: PanelProps): JSX.Element {
  const { search } = run;
  const { board, order } = search;
  const { state, step } = frame;
  const naming = player.state.naming.value;
  const jump = jumpAt(frame, search);
  // The line that ran out has been left, and its set forgotten, but that set is why queens come off.
  const origin = step?.type === 'remove' ? run.latestBut(['remove'], state.index) : undefined;
  const names = (squares: Square[]): string =>
    squares.map((square) => squareName(square, board.size, naming)).join(', ');

  const rows = range(0, board.size - 1).map((index) => {
    const line = lineAt(index, order);
    const isOn = (squares: Square[]): boolean => squaresOn(line, squares).length > 0;
    const isOfLine = (some: Step | undefined): boolean =>
      !!some && Reflect.get(some, order === 'rows' ? 'row' : 'col') === index;
    const [isCurrent, isOrigin] = [isOfLine(step), origin?.type === 'deadEnd' && isOfLine(origin)];
    const set = isOrigin ? jump?.conflictSet : state.conflictSets?.[index];
    const queens = squaresOn(line, state.queens);
    const isOpen = isCurrent || isOrigin || (queens.length > 0 && !isOn(board.queens));
    const isJumped = isOn(jump?.over ?? []);
    const isTarget = !!jump?.to && isOn([jump.to]);
    return (
      <tr
        key={index}
        class={isJumped ? 'jumped' : undefined}
        aria-current={isCurrent ? 'step' : undefined}
      >
        <th scope="row">{capitalised(lineName(line, board.size, naming))}</th>
        <td>{names(queens)}</td>
        <td>
          {isOpen && <span class="set">{`{${names(set ?? [])}}`}</span>}{' '}
          {(isJumped || isTarget) && <strong>{isJumped ? 'jumped over' : 'back to here'}</strong>}
          {isOrigin && <strong>dead end</strong>}
        </td>
      </tr>
    );
  });
  return (
    <>
      <h2>Conflict sets</h2>
      <table class="conflict-sets">
        <thead>
          <tr>
            <td />
            <th scope="col">Queen</th>
            <th scope="col">Blames</th>
          </tr>
        </thead>
        <tbody>{rows}</tbody>
      </table>
    </>
  );
}
