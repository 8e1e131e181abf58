import type { JSX } from 'preact';
import { counted } from '../../bindings/teaching/index.ts';
import { swapped, withOthers } from '../saved/games/copies.ts';
import type { Copy, SavedGame } from '../saved/games/saved-game.ts';
import { IconButton } from '../ui/Icon.tsx';
import { Picture } from '../widgets/board/Picture.tsx';
import { sceneOf } from '../widgets/board/scene.ts';
import { gameOf, standingIn } from '../widgets/game/record.ts';
import type { Sitting } from './session.ts';

function OtherCopy({ seat, table, copy }: Sitting & { copy: Copy }): JSX.Element {
  const other = gameOf(table.engine, table.game.value, copy);
  const { queens, crosses } = other.state;
  const marks = `${counted(queens.length, 'queen')} and ${counted(crosses.length, 'cross', 'crosses')}`;
  function revise(change: (game: SavedGame) => SavedGame): void {
    table.saveTime();
    seat.revise(change);
  }
  function discard(): void {
    if (!confirm(`Discard the position with ${marks}? It cannot be brought back.`)) return;
    const isOther = ({ moves }: Copy): boolean => String(moves) !== String(copy.moves);
    revise((game) => withOthers(game, game.others?.filter(isOther) ?? []));
  }
  return (
    <div class="card reminder">
      <Picture scene={{ ...sceneOf(standingIn(table.board, other)), crosses }} />
      <p>This game has another position, with {marks}.</p>
      <button type="button" onClick={() => revise((game) => swapped(game, copy))}>
        Switch to it
      </button>
      <IconButton icon="bin" label="Discard the other position" isQuiet onClick={discard} />
    </div>
  );
}

/** Offers the positions that an import found beside the one on the board. */
export function OtherCopies(sitting: Sitting): JSX.Element {
  const { others = [] } = sitting.seat.game.value;
  return (
    <>
      {others.map((copy, index) => (
        <OtherCopy key={index} {...sitting} copy={copy} />
      ))}
    </>
  );
}
