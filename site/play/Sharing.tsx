import type { JSX } from 'preact';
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
        />
        <Worksheet key={idOf(game)} game={game} />
      </div>
    </details>
  );
}
