import { type ReadonlySignal, signal } from '@preact/signals';
import type { Solution } from 'nqueens-wasm';
import type { GameRecord } from './record.ts';

/** Where a table's game is kept. */
export interface Keeper {
  /** It may also change from outside, as when another tab makes a move. */
  readonly game: ReadonlySignal<GameRecord>;
  change(change: (latest: GameRecord) => GameRecord): void;
  /** Called once the winning move is kept. */
  onWin?(solution: Solution): void;
  /** What to say of a solved board, after the time. */
  afterWin?(solution: Solution): string;
}

export function inMemory(opened: GameRecord): Keeper {
  const game = signal(opened);
  return {
    game,
    change(change) {
      game.value = change(game.peek());
    },
  };
}
