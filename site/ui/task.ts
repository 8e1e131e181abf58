import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { inSlices } from './slices.ts';

/** Work that can be put down at any `yield`. It may yield an unfinished result. */
export type Task<Result> = Generator<Result | undefined, Result, undefined>;

/** A part of a task, for `yield*`. */
export type Subtask<Result> = Generator<undefined, Result, undefined>;

export function finish<Result>(task: Task<Result>): Result {
  for (;;) {
    const { done, value } = task.next();
    if (done) return value;
  }
}

/**
 * The latest result of a task that is run in slices, and again when `inputs` change. A task that
 * has begun is finished first, so that there are results even if they change in every frame.
 */
export function useTask<Result>(start: () => Task<Result>, inputs: unknown[]): Result | undefined {
  const [result, setResult] = useState<Result>();
  const [tasks] = useState<Task<Result>[]>([]);
  const [stop] = useState(() => new AbortController());

  async function work(): Promise<void> {
    const onPause = (partial: Result | undefined): void => setResult((last) => partial ?? last);
    for (; tasks[0]; tasks.shift()) setResult(await inSlices(tasks[0], stop.signal, onPause));
  }

  useLayoutEffect(() => {
    const isIdle = tasks.length === 0;
    tasks.splice(1, 1, start());
    if (isIdle) void work();
  }, inputs);
  useEffect(() => () => stop.abort(), []);
  return result;
}
