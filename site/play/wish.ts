import { type Difficulty, limits, type NormalBoard } from 'nqueens-wasm';
import { today } from '../saved/games/daily.ts';
import {
  GRADES,
  PUZZLE_RULES,
  type PuzzleRules,
  rulesIn,
  type SavedGame,
} from '../saved/games/saved-game.ts';
import type { Params } from '../shell/address.ts';
import { boardParams, ParamReader } from '../shell/params.ts';
import { sizesUnder } from '../shell/playable.ts';
import { decodeBoard } from '../widgets/board/codec.ts';
import { RULE_NAMES } from '../widgets/board/words.ts';

/** A game as a player or an address asks for it. What is left out is as it was last time. */
export type Wish =
  | { mode: 'latest' }
  | { mode: 'classic'; size?: number }
  | { mode: 'puzzle'; rules: PuzzleRules; size?: number; grade?: Difficulty; isNew?: boolean }
  /** With `keepsYesterdays`, a game that midnight has overtaken stays in hand. */
  | { mode: 'daily'; rules: PuzzleRules; keepsYesterdays?: boolean }
  | { mode: 'shared'; board: NormalBoard }
  | { mode: 'saved'; game: SavedGame };

export function wishAt(params: URLSearchParams): Wish {
  const reader = new ParamReader(params);
  const mode = reader.word('mode', ['classic', 'puzzle', 'daily']);
  if (mode === 'daily') {
    return { mode, rules: reader.word('rules', PUZZLE_RULES), keepsYesterdays: true };
  }
  const named = params.has('regions') ? 'regions' : params.get('rules');
  if (mode === 'puzzle' || (named === 'regions' && !params.has('regions'))) {
    const rules = reader.word('rules', PUZZLE_RULES);
    const { least, most } = limits.puzzle[rules];
    const size = reader.number('n', least, most, 8);
    return { mode: 'puzzle', rules, size, grade: reader.word('grade', GRADES) };
  }
  if (!params.has('mode') && !reader.hasBoard) return { mode: 'latest' };
  const sizes = sizesUnder(RULE_NAMES.find((rules) => rules === named) ?? 'classic');
  const board = reader.board({ ...sizes, rules: RULE_NAMES });
  // Damaged regions leave a classic board, which may be too large for one.
  const isPlayable = board.rules || board.size <= sizesUnder('classic').most;
  return isPlayable ? { mode: 'shared', board } : { mode: 'latest' };
}

export function addressOf(game: SavedGame): Params {
  if (game.date !== today.peek()) return boardParams(decodeBoard(game));
  return { mode: 'daily', rules: game.regions && rulesIn(game) };
}
