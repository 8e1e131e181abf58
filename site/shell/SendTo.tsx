import type { Board } from 'nqueens-wasm';
import type { ComponentChildren, JSX } from 'preact';
import { type BoardView, destination } from './destinations.ts';

interface SendToProps {
  board: Board;
  views: BoardView[];
  onSend?(): void;
  /** Other ways to pass the board on, to stand in the same row. */
  children?: ComponentChildren;
}

/** A button for each view that takes the board, and the reason for each that does not. */
export function SendTo({ board, views, onSend, children }: SendToProps): JSX.Element {
  const destinations = views.map((view) => destination(view, board));
  const refusals = destinations.flatMap(({ refusal }) => refusal ?? []);
  return (
    <fieldset class="field">
      <legend>Send this board to</legend>
      <div class="cluster">
        {destinations.map(
          ({ name, link }) =>
            link && (
              <a
                key={name}
                class="button"
                href={link}
                aria-label={`Send to ${name}`}
                onClick={onSend}
              >
                {name}
              </a>
            ),
        )}
        {children}
      </div>
      {refusals.length > 0 && <p class="note">{refusals.join(' ')}</p>}
    </fieldset>
  );
}
