import { computed, type ReadonlySignal } from '@preact/signals';
import type { Queens, Solution } from 'nqueens-wasm';
import { checkDate } from '../saved/games/daily.ts';
import { savedGame, withGame } from '../saved/games/progress.ts';
import { idOf, playedNow, type SavedGame } from '../saved/games/saved-game.ts';
import type { Store } from '../saved/games/store.ts';
import type { Keeper } from '../widgets/game/keeper.ts';
import type { GameRecord } from '../widgets/game/record.ts';
import { summaryOf } from './result/summary.ts';
import { isCollected, withFind, withWin } from './win.ts';

/** Neither playing on from a solution nor undoing "Play again" is one more win. */
const isFreshWin = (before: GameRecord, after: GameRecord): boolean =>
  after.hasWon &&
  !before.hasWon &&
  after.done > after.timedFrom &&
  !after.forfeits.includes('played-on');

/** Keeps an open game in the saved progress, and enters its wins in the records. */
export class Seat implements Keeper {
  readonly #engine: Queens;
  readonly #store: Store;
  readonly game: ReadonlySignal<SavedGame>;

  constructor(engine: Queens, store: Store, opened: SavedGame) {
    this.#engine = engine;
    this.#store = store;
    // Another tab may drop a finished game that is still on show in this one.
    let known = opened;
    this.game = computed(() => {
      known = savedGame(store.progress.value, idOf(opened)) ?? known;
      return known;
    });
    this.revise((game) => game);
  }

  change(change: (latest: GameRecord) => GameRecord): void {
    this.#store.update((progress) => {
      const game = this.game.peek();
      const changed = change(game);
      if (changed === game) return progress;
      const saved = { ...game, ...changed };
      if (isFreshWin(game, saved)) return withWin(progress, playedNow(saved));
      if (saved.moves !== game.moves || saved.done !== game.done) {
        return withGame(progress, playedNow(saved));
      }
      const index = progress.games.indexOf(game);
      if (index < 0) return withGame(progress, saved);
      // In place, as leaving a game must not make it the most recent one.
      return { ...progress, games: progress.games.with(index, saved) };
    });
  }

  /** Changes the game by other means than a move. */
  revise(change: (latest: SavedGame) => SavedGame): void {
    this.#store.update((progress) => withGame(progress, change(this.game.peek())));
  }

  onWin(solution: Solution): void {
    checkDate();
    if (!isCollected(this.game.peek())) return;
    this.#store.update((progress) => withFind(this.#engine, progress, solution));
  }

  afterWin(solution: Solution): string {
    const { comparison, gain } = summaryOf(this.#engine, this.#store, this.game.value, solution);
    return `${comparison} ${gain}`;
  }
}
