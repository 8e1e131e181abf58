import { chessName } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { lineAt, squaresOn } from '../../../../bindings/teaching/index.ts';
import { range } from '../../../ui/numbers.ts';
import { asInCode, callsAt, callText } from './calls.ts';
import type { PanelProps } from './panel.ts';
import { programShown } from './program.ts';

export function CallStack({ player, run, frame }: PanelProps): JSX.Element {
  const { board, order } = run.search;
  const language = player.state.language.value;
  const program = useMemo(() => programShown(run.search, language), [run, language]);
  const calls = callsAt(frame, run.search, program);
  const [index, value] = order === 'rows' ? (['row', 'col'] as const) : (['col', 'row'] as const);
  return (
    <>
      <h2>Queens and call stack</h2>
      <p class="note">
        <code>
          queens[{index}] = {value}
        </code>
        , from 0 at the {order === 'rows' ? 'top' : 'bottom'} left
      </p>
      <ol class="array" aria-label="Placed queens">
        {range(0, board.size - 1).map((line) => (
          <li key={line}>
            <span class="note">{line}</span>
            <code>
              {
                asInCode(squaresOn(lineAt(line, order), frame.state.queens)[0] ?? {}, run.search)[
                  value
                ]
              }
            </code>
          </li>
        ))}
      </ol>
      <ol
        class="calls"
        aria-label="Calls, the outermost first"
        style={{ '--calls': run.search.method.isLocal ? 1 : board.size + 1 }}
      >
        {calls.map(({ name, row, col }, depth) => (
          <li key={depth} aria-current={depth === calls.length - 1 ? 'step' : undefined}>
            <code>{callText({ name, row, col }, run.search)}</code>
            {player.state.naming.value === 'chess' && row !== undefined && col !== undefined && (
              <span>{chessName({ row, col }, board.size)}</span>
            )}
          </li>
        ))}
        {calls.length === 0 && <li class="note">No call has been made yet.</li>}
      </ol>
    </>
  );
}
