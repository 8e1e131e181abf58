import type { JSX } from 'preact';
import { Embed } from '../embed/Embed.tsx';
import { asGame, asPicture, type Offer } from '../embed/snippets.ts';
import { idOf, type SavedGame } from '../saved/games/saved-game.ts';
import { linkTo } from '../shell/address.ts';
import { AddressField } from '../shell/PublicAddress.tsx';
import { boardParams } from '../shell/params.ts';
import { isLocal, publicLink } from '../shell/public-address.ts';
import { SendTo } from '../shell/SendTo.tsx';
import { CopyButton } from '../ui/CopyButton.tsx';
import { decodeBoard } from '../widgets/board/codec.ts';
import type { Table } from '../widgets/game/table.ts';
import { Worksheet } from './Worksheet.tsx';

/** An address has no moves, so the player's queens can go on only as given ones. */
function offersOf({ board, standing, isSolved }: Table): Offer[] {
  const isBegun = standing.value.queens.length > board.queens.length && !isSolved.value;
  const games = isBegun
    ? [...asGame(standing.value, 'A game from here'), ...asGame(board, 'A game from the start')]
    : asGame(board);
  return [...games, asPicture(standing.value)];
}

export function Sharing({ game, table }: { game: SavedGame; table: Table }): JSX.Element {
  const link = publicLink(linkTo('play', boardParams(decodeBoard(game))));
  return (
    <details>
      <summary>Share and print</summary>
      <div class="stack">
        {isLocal(location) && <AddressField />}
        {link && (
          <div class="cluster share">
            <input
              readOnly
              aria-label="Link to this board"
              value={link}
              onFocus={(event) => event.currentTarget.select()}
            />
            <CopyButton label="Copy link" text={() => link} />
          </div>
        )}
        <SendTo
          board={table.standing.value}
          views={['watch', 'solutions', 'lab']}
          onSend={() => table.unrank('sent')}
        >
          <Embed offers={() => offersOf(table)} />
        </SendTo>
        <Worksheet key={idOf(game)} game={game} />
      </div>
    </details>
  );
}
