import { limits, type NormalBoard } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { Embed } from '../../embed/Embed.tsx';
import { asGame, asPicture, asSearchOf } from '../../embed/snippets.ts';
import { linkTo } from '../../shell/address.ts';
import { boardParams } from '../../shell/params.ts';
import { sizesUnder } from '../../shell/playable.ts';
import { rulesOf } from '../../widgets/board/boards.ts';

interface DestinationsProps {
  board: NormalBoard;
  /** The board with its solution, while one is on show. */
  shown: NormalBoard;
}

export function Destinations({ board, shown }: DestinationsProps): JSX.Element {
  const destinations = [
    { view: 'watch', title: 'Watch', least: 1, most: limits.steps },
    { view: 'play', title: 'Play', ...sizesUnder(rulesOf(board)) },
  ];
  const attacks = shown.queens.length < shown.size ? 'on' : undefined;
  return (
    <div class="cluster">
      {destinations.map(({ view, title, least, most }) =>
        board.size >= least && board.size <= most ? (
          <a key={view} class="button" href={linkTo(view, boardParams(board))}>
            Send to {title}
          </a>
        ) : (
          <p key={view} class="note lab-switch">
            {title} takes sizes {least} to {most}.
          </p>
        ),
      )}
      <Embed
        offers={() => [asPicture(shown, { attacks }), ...asSearchOf(board), ...asGame(board)]}
      />
    </div>
  );
}
