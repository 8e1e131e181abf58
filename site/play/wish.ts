import { today } from '../saved/games/daily.ts';
import { rulesIn, type SavedGame } from '../saved/games/saved-game.ts';
import type { Params } from '../shell/address.ts';
import type { GameAsked } from '../shell/game-params.ts';
import { boardParams } from '../shell/params.ts';
import { decodeBoard } from '../widgets/board/codec.ts';

/** A game as a player or an address asks for it. */
export type Wish =
  GameAsked | { mode: 'classic'; size?: number } | { mode: 'saved'; game: SavedGame };

/** Short, and the same for everyone on any day. */
export const lastingAddressOf = (game: SavedGame): Params =>
  game.date
    ? { mode: 'daily', rules: game.regions && rulesIn(game), date: game.date }
    : boardParams(decodeBoard(game));

/** Today's puzzle has no date in its address, so that a bookmark opens each day's. */
export function addressOf(game: SavedGame): Params {
  const address = lastingAddressOf(game);
  return game.date === today.peek() ? { ...address, date: undefined } : address;
}
