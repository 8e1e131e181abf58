import { chessName, chessSquare, load } from 'nqueens-wasm';
import { afterEach, beforeEach, vi } from 'vitest';
import { Session } from '../../site/play/session.ts';
import { exported, imported } from '../../site/saved/backup.ts';
import { CountStore } from '../../site/saved/counts/store.ts';
import { checkDate } from '../../site/saved/games/daily.ts';
import { Store } from '../../site/saved/games/store.ts';
import { WorkStore } from '../../site/saved/programs/store.ts';
import { linkTo } from '../../site/shell/address.ts';
import { gameAt } from '../../site/shell/game-params.ts';
import { notices } from '../../site/ui/notify.ts';
import { newSettings } from '../../site/widgets/game/settings.ts';

export { EASY, HARD, MEDIUM, REGIONS } from '../support/puzzles.js';

export const engine = await load();

export function setTime(time) {
  vi.setSystemTime(new Date(time));
  checkDate();
}

export const wait = (seconds) => vi.advanceTimersByTime(1000 * seconds);

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date', 'performance'] });
  setTime('2031-03-09T12:00');
  notices.value = [];
});
afterEach(() => vi.useRealTimers());

export const said = ({ words }) => `${words.value.move ?? ''}${words.value.text}`;

export const tap = (table, name) => table.tap(chessSquare(name, table.board.size));

export function place(table, names, tool = 'queen') {
  for (const name of names.split(' ')) table.press(chessSquare(name, table.board.size), tool);
}

/** The player's queens or crosses, in alphabetical order. */
export const marked = ({ state, board: { size } }, kind = 'queens') =>
  state.value[kind]
    .map((square) => chessName(square, size))
    .sort()
    .join(' ');

export function solve(table) {
  const [solution] = engine.solutions(table.board);
  const names = solution.map((col, row) => chessName({ row, col }, solution.length));
  const placed = marked(table).split(' ');
  place(table, names.filter((name) => !placed.includes(name)).join(' '));
}

/** A full storage still lets an entry be removed. */
export const storageOf = (entries, isFull = () => false) => ({
  read: (key) => entries.get(key),
  write(key, text) {
    if (text === undefined) entries.delete(key);
    else if (isFull()) return false;
    else entries.set(key, text);
    return true;
  },
});

export const backupOf = (tab) => exported(tab.stores, tab.table);

export const restore = (tab, text) =>
  imported(engine, tab.stores, new File([text], 'mine.json'), tab.table);

/** A tab of the Play view, wired as the page wires it. Tabs of one browser share `entries`. */
export class Tab {
  reports = [];
  isFull = false;
  settings = newSettings();

  constructor(entries = new Map()) {
    const report = (text, { action } = {}) => {
      this.reports.push(text);
      this.action = action;
    };
    const storage = storageOf(entries, () => this.isFull);
    const setAddress = (params) => {
      this.address = linkTo('play', params);
    };
    this.entries = entries;
    this.store = new Store(storage, report);
    this.stores = {
      games: this.store,
      programs: new WorkStore(storage, report),
      counts: new CountStore(storage, report),
    };
    this.session = new Session(engine, { ...this, setAddress, report });
  }

  get table() {
    return this.session.sitting.value.table;
  }

  get game() {
    return this.table.game.value;
  }

  get progress() {
    return this.store.progress.value;
  }

  async open(wish) {
    const table = await this.session.open(wish);
    table?.setWatched(true);
    return table;
  }

  goto(address) {
    return this.open(gameAt(new URLSearchParams(address.split('?')[1])));
  }

  /** What the page does on a `storage` event. */
  follow() {
    this.store.refresh();
    this.table.runClock();
  }

  reloaded(address = this.address) {
    this.table.setWatched(false);
    return tabAt(address, this.entries);
  }
}

export async function tabAt(address, entries) {
  const tab = new Tab(entries);
  await tab.goto(address);
  return tab;
}
