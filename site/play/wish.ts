import { today } from '../saved/games/daily.ts';
import { rulesIn, type SavedGame } from '../saved/games/saved-game.ts';
import type { Params } from '../shell/address.ts';
import type { GameAsked } from '../shell/game-params.ts';
import { boardParams } from '../shell/params.ts';
import { decodeBoard } from '../widgets/board/codec.ts';

/** A game as a player or an address asks for it. */
export type Wish =
  GameAsked | { mode: 'classic'; size?: number } | { mode: 'saved'; game: SavedGame };

export function addressOf(game: SavedGame): Params {
  if (game.date !== today.peek()) return boardParams(decodeBoard(game));
  return { mode: 'daily', rules: game.regions && rulesIn(game) };
}
