import { expect, test, vi } from 'vitest';
import { CountStore } from '../../site/saved/counts/store.ts';
import { NO_PROGRESS } from '../../site/saved/games/progress.ts';
import { newSavedGame } from '../../site/saved/games/saved-game.ts';
import { Store } from '../../site/saved/games/store.ts';
import { askToPersist } from '../../site/saved/persistence.ts';
import { WorkStore } from '../../site/saved/programs/store.ts';
import { storageOf } from './play.js';

const settled = () => new Promise((resolve) => setTimeout(resolve));

const answering = (isGranted, isAlready = false) => ({
  persist: vi.fn(async () => isGranted),
  persisted: async () => isAlready,
});

function visit({ manager, place = 'tab', entries = new Map() }) {
  const storage = storageOf(entries);
  const report = (text) => expect.fail(text);
  const stores = {
    games: new Store(storage, report),
    programs: new WorkStore(storage, report),
    counts: new CountStore(storage, report),
  };
  const isAtRisk = askToPersist(stores, { storage, manager, place });
  stores.games.refresh();
  return { ...stores, isAtRisk };
}

const saving =
  (parts) =>
  ({ games }) =>
    games.update(() => ({ ...NO_PROGRESS, ...parts }));
const playing = (moves, more) =>
  saving({
    games: [{ ...newSavedGame('classic', { size: 8 }), moves: Array(moves).fill('xa1'), ...more }],
  });
const coding =
  (parts) =>
  ({ programs }) =>
    programs.update((work) => ({ ...work, ...parts }));
const counting =
  (ms) =>
  ({ counts }) =>
    counts.update((all) => ({
      ...all,
      paused: [{ board: { size: 20 }, unique: false, ms, fraction: 0.1, checkpoint: {} }],
    }));
const solvingADay = saving({
  results: [{ mode: 'daily', rules: 'classic', size: 10, grade: 'hard', date: '2031-03-09' }],
});

test.each([
  ['an opened game', false, playing(0)],
  ['nine moves', false, playing(9)],
  ['an opened hint', false, coding({ hints: { all: 1 } })],
  ['a second of counting', false, counting(1000)],
  ['an hour of counting', true, counting(3_600_000)],
  ['ten moves', true, playing(10)],
  ['a win', true, playing(1, { hasWon: true })],
  ['a streak', true, solvingADay],
  ['a draft', true, coding({ drafts: { 'all python': 'pass' } })],
  ['a submission', true, coding({ history: [{ slot: 'all python', code: 'pass', time: 0 }] })],
])('%s is something to lose: %s', async (_, isSomething, act) => {
  const manager = answering(false);
  const page = visit({ manager });
  act(page);
  await settled();
  expect(manager.persist).toHaveBeenCalledTimes(Number(isSomething));
  expect(page.isAtRisk.value).toBe(isSomething);
});

test('the browser is asked once in a tab, and once more when the site is installed', async () => {
  const [manager, entries] = [answering(false), new Map()];
  solvingADay(visit({ manager, entries }));
  const asked = [];
  for (const place of ['tab', 'tab', 'app', 'app']) {
    const { isAtRisk } = visit({ manager, entries, place });
    await settled();
    expect(isAtRisk.value).toBe(true);
    asked.push(manager.persist.mock.calls.length);
  }
  expect(asked).toEqual([1, 1, 2, 2]);
});

test.each([
  ['agrees', false, answering(true)],
  ['has agreed before', false, answering(false, true)],
  ['cannot be asked', true, undefined],
  ['will not answer', true, { persisted: () => Promise.reject(new TypeError()) }],
])('with a browser that %s, there is a risk: %s', async (_, isAtRisk, manager) => {
  const page = visit({ manager });
  solvingADay(page);
  await settled();
  expect(page.isAtRisk.value).toBe(isAtRisk);
});
