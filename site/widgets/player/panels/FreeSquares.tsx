import type { Square } from 'nqueens-wasm';
import type { JSX } from 'preact';
import {
  capitalised,
  lineAt,
  lineName,
  lineNoun,
  squareName,
  squaresOn,
} from '../../../../bindings/teaching/index.ts';
import { range } from '../../../ui/numbers.ts';
import type { PanelProps } from './panel.ts';

export function FreeSquares({ player, run, frame }: PanelProps): JSX.Element {
  const { board, order } = run.search;
  const { state, step } = frame;
  const names = (squares: Square[]): string =>
    squares.map((square) => squareName(square, board.size, player.state.naming.value)).join(' ');
  return (
    <>
      <h2>Free squares in each {lineNoun(order)}</h2>
      <table>
        <tbody>
          {range(0, board.size - 1).map((index) => {
            const line = lineAt(index, order);
            const queens = squaresOn(line, state.queens);
            const free = squaresOn(line, state.free);
            const lost = squaresOn(line, step?.type === 'prune' ? step.squares : []);
            const isFilled = queens.length > 0;
            return (
              <tr key={index} class={isFilled ? 'filled' : free.length === 0 ? 'emptied' : ''}>
                <th scope="row">
                  {capitalised(lineName(line, board.size, player.state.naming.value))}
                </th>
                <td>{isFilled ? '' : free.length}</td>
                <td>
                  {isFilled ? `queen on ${names(queens)}` : names(free) || 'none'}{' '}
                  <del>{names(lost)}</del>
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </>
  );
}
