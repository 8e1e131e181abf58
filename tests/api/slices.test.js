import { expect, onTestFinished, test, vi } from 'vitest';
import { Slices } from '../../bindings/module/core/slices.ts';

/** Jobs of one-millisecond steps on a clock of their own, which notes when the thread is free. */
function thread() {
  const state = { now: 1000, longestHold: 0 };
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => state.now);
  let [freeAt, ticker] = [state.now];
  (function tick() {
    state.longestHold = Math.max(state.longestHold, state.now - freeAt);
    [freeAt, ticker] = [state.now, setImmediate(tick)];
  })();
  onTestFinished(() => {
    clearImmediate(ticker);
    clock.mockRestore();
  });
  async function work(ms, signal) {
    const slices = new Slices(signal);
    for (let done = 0; done < ms; done++, state.now++) if (slices.isOver) await slices.next();
  }
  return { state, work };
}

test.each([1, 3, 50])('a hundred jobs of %i ms hold the thread as briefly as one', async (ms) => {
  const { state, work } = thread();
  await Promise.all(Array.from({ length: 100 }, () => work(ms)));
  for (let job = 0; job < 100; job++) await work(ms);
  await new Promise(setImmediate);
  expect(state.longestHold).toBeGreaterThan(0);
  expect(state.longestHold).toBeLessThanOrEqual(20);
});

test('an aborted job does not wait for its turn, and the others go on', async () => {
  const { state, work } = thread();
  const others = Array.from({ length: 100 }, () => work(30));
  const abort = new AbortController();
  const aborted = work(Infinity, abort.signal);
  const abortTime = state.now;
  abort.abort('enough');
  await expect(aborted).rejects.toBe('enough');
  expect(state.now - abortTime).toBeLessThanOrEqual(20);
  await Promise.all(others);
});
