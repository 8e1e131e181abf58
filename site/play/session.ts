import { signal } from '@preact/signals';
import type { Marks, NormalBoard, Queens } from 'nqueens-wasm';
import { createGame } from 'nqueens-wasm/game';
import { checkDate, today } from '../saved/games/daily.ts';
import { titleOf } from '../saved/games/saved-game.ts';
import type { Store } from '../saved/games/store.ts';
import type { Params } from '../shell/address.ts';
import type { Notice } from '../ui/notify.ts';
import { encodeBoard } from '../widgets/board/codec.ts';
import { refusalOf } from '../widgets/engine.ts';
import { changesBetween, markOn } from '../widgets/game/changes.ts';
import { gameOf } from '../widgets/game/record.ts';
import type { GameSettings } from '../widgets/game/settings.ts';
import { Table } from '../widgets/game/table.ts';
import { Library } from './library.ts';
import { Seat } from './seat.ts';
import { addressOf, type Wish } from './wish.ts';

export interface Sitting {
  seat: Seat;
  table: Table;
}

/** What the page gives a session. */
export interface Surroundings {
  store: Store;
  settings: GameSettings;
  setAddress(params: Params, how: 'push' | 'replace'): void;
  report(text: string, options?: Pick<Notice, 'action'>): void;
}

/** Whether a position has every mark of the game's, and is none that the game has been through. */
function isAddedTo({ engine, game: record, state }: Table, position: Marks): boolean {
  const game = gameOf(engine, record.peek(), { ...record.peek(), done: 0 });
  while (game.state.canRedo) {
    game.redo();
    if (changesBetween(game.state, position).length === 0) return false;
  }
  return changesBetween(state.peek(), position).every((it) => markOn(it, state.peek()) === 'none');
}

/** One visit to Play: the game that is open, the one that is being made, and the address. */
export class Session {
  readonly #engine: Queens;
  readonly #page: Surroundings;
  #making = new AbortController();

  readonly sitting = signal<Sitting | undefined>(undefined);
  readonly awaited = signal<Wish | undefined>(undefined);

  constructor(engine: Queens, page: Surroundings) {
    this.#engine = engine;
    this.#page = page;
  }

  /** Gives the table, unless the wish is refused or something else is asked for first. */
  async open(wish: Wish): Promise<Table | undefined> {
    this.stop();
    this.#making = new AbortController();
    const { signal: stopped } = this.#making;
    const engine = this.#engine;
    const { store, settings, setAddress, report } = this.#page;
    this.awaited.value = wish;
    try {
      store.refresh();
      const library = new Library(engine, store.progress.peek(), stopped);
      const game = await library.gameFor(wish);
      stopped.throwIfAborted();
      const previous = this.sitting.peek()?.table;
      previous?.setWatched(false);
      const seat = new Seat(engine, store, game);
      // A game that is known already is shown in the colours that it has just come in.
      const colours = wish.mode === 'shared' && encodeBoard(wish.board).colours;
      if (colours) seat.revise((saved) => ({ ...saved, colours }));
      const table = new Table(engine, seat, { settings });
      if (previous) table.tool.value = previous.tool.peek();
      setAddress(addressOf(game), previous ? 'push' : 'replace');
      this.sitting.value = { seat, table };
      this.awaited.value = undefined;
      return table;
    } catch (error) {
      if (stopped.aborted) return undefined;
      report(refusalOf(error));
      this.cancel();
      return undefined;
    }
  }

  /**
   * Opens a board from elsewhere. What had been played on it is one move, which can be undone. A
   * picture has no date, so it takes nothing back from a saved game unless the player says so.
   */
  async bring(board: NormalBoard, marks: Marks, isConfirmed = false): Promise<Table | undefined> {
    const { queens = [], crosses = [] } = marks;
    const table = await this.open({ mode: 'shared', board });
    const game = this.sitting.peek()?.seat.game.peek();
    if (!table || !game || queens.length + crosses.length === 0) return table;
    // A game takes no mark on a clue, where a picture may seem to have one.
    const pictured = createGame(this.#engine, board);
    pictured.play(changesBetween({}, marks));
    const changes = changesBetween(table.state.peek(), pictured.state);
    if (changes.length === 0) return table;
    if (isConfirmed || isAddedTo(table, pictured.state)) {
      table.unrank('elsewhere');
      table.play(changes);
    } else {
      const run = (): void => void this.bring(board, marks, true);
      this.#page.report(
        `Kept “${titleOf(game)}” as you left it. The picture has another position, which may be older.`,
        { action: { label: 'Use the picture', run } },
      );
    }
    return table;
  }

  /** Stays with the game that is open. With none, it opens the latest, or one that needs no making. */
  cancel(): void {
    const mode = this.awaited.peek()?.mode === 'latest' ? 'classic' : 'latest';
    this.stop();
    if (!this.sitting.peek()) void this.open({ mode });
  }

  stop(): void {
    this.#making.abort();
    this.awaited.value = undefined;
  }

  /** At midnight, a daily puzzle that is being played gets an address of its own. */
  checkDate(): void {
    const game = this.sitting.peek()?.seat.game.peek();
    if (today.peek() === checkDate() || !game?.date || game.hasWon) return;
    this.#page.setAddress(addressOf(game), 'replace');
  }
}
