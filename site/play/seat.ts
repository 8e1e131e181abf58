import { computed, type ReadonlySignal } from '@preact/signals';
import type { Queens, Solution } from 'nqueens-wasm';
import { checkDate } from '../saved/games/daily.ts';
import { rankingOf, savedGame, withGame } from '../saved/games/progress.ts';
import { idOf, type SavedGame } from '../saved/games/saved-game.ts';
import type { Store } from '../saved/games/store.ts';
import type { Game } from '../widgets/game/game.ts';
import type { Keeper } from '../widgets/game/keeper.ts';
import { afterWin, withWin } from './win.ts';

/** Keeps an open game in the saved progress, and enters its wins in the records. */
export class Seat implements Keeper {
  readonly #engine: Queens;
  readonly #store: Store;
  readonly game: ReadonlySignal<SavedGame>;

  constructor(engine: Queens, store: Store, opened: SavedGame) {
    this.#engine = engine;
    this.#store = store;
    this.game = computed(() => savedGame(store.progress.value, idOf(opened)) ?? opened);
    store.update((progress) => withGame(progress, this.game.peek()));
  }

  change(change: (latest: Game) => Game): void {
    this.#store.update((progress) => {
      const game = this.game.peek();
      const changed = change(game);
      if (changed === game) return progress;
      const saved = { ...game, ...changed };
      const hasMoved = saved.moves !== game.moves || saved.done !== game.done;
      if (hasMoved || !progress.games.includes(game)) return withGame(progress, saved);
      // In place, as leaving a game must not make it the most recent one.
      return { ...progress, games: progress.games.map((it) => (it === game ? saved : it)) };
    });
  }

  onWin(solution: Solution): void {
    const today = checkDate();
    this.#store.update((progress) =>
      withWin(this.#engine, progress, this.game.peek(), solution, today),
    );
  }

  afterWin(solution: Solution): string {
    return afterWin(this.#engine, this.#store.progress.value, this.game.value, solution);
  }

  isBest(): boolean {
    const game = this.game.value;
    return this.#store.progress.value.best[rankingOf(game)] === game.milliseconds;
  }
}
