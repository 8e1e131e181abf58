import { type Counts, type CountTask, keyOf, type PausedCount } from '../saved/counts/counts.ts';
import { stores } from '../saved/stores.ts';
import { isEmptyBoard } from '../widgets/board/boards.ts';

export { type CountTask, keyOf, type PausedCount };

stores.counts.refresh();

export const records = stores.counts.counts;

function update(change: (before: Counts) => Partial<Counts>): void {
  stores.counts.update((before) => ({ ...before, ...change(before) }));
}

const without = (paused: PausedCount[], task: CountTask): PausedCount[] =>
  paused.filter((other) => keyOf(other) !== keyOf(task));

export const pausedCount = (task: CountTask): PausedCount | undefined =>
  records.value.paused.find((other) => keyOf(other) === keyOf(task));

export function computedCount(task: CountTask): bigint | undefined {
  const count = records.value.computed[keyOf(task)];
  return count === undefined ? undefined : BigInt(count);
}

export function savePaused(count: PausedCount): void {
  update(({ paused }) => ({ paused: [count, ...without(paused, count)] }));
}

export function discardPaused(task: CountTask): void {
  update(({ paused }) => ({ paused: without(paused, task) }));
}

export function saveFinished(task: CountTask, count: bigint): void {
  update(({ computed, paused }) => ({
    computed:
      isEmptyBoard(task.board) && !task.board.regions
        ? { ...computed, [keyOf(task)]: String(count) }
        : computed,
    paused: without(paused, task),
  }));
}
