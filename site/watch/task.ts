import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';

/** Work that can be put down at any `yield`. It may yield an unfinished result. */
export type Task<Result> = Generator<Result | undefined, Result, undefined>;

/** A part of a task, for `yield*`. */
export type Subtask<Result> = Generator<undefined, Result, undefined>;

const SLICE_MS = 5;

export function finish<Result>(task: Task<Result>): Result {
  for (;;) {
    const { done, value } = task.next();
    if (done) return value;
  }
}

/**
 * The latest result of a task that is run a slice a frame, and again when `inputs` change. A task
 * that has begun is finished first, so that there are results even if they change in every frame.
 */
export function useTask<Result>(start: () => Task<Result>, inputs: unknown[]): Result | undefined {
  const [result, setResult] = useState<Result>();
  const queue = useRef<{ tasks: Task<Result>[]; request?: number }>({ tasks: [] }).current;

  function work(): void {
    const deadline = performance.now() + SLICE_MS;
    while (queue.tasks[0] && performance.now() < deadline) {
      const { done, value } = queue.tasks[0].next();
      if (done) queue.tasks.shift();
      if (value !== undefined) setResult(value);
    }
    queue.request = queue.tasks.length > 0 ? requestAnimationFrame(work) : undefined;
  }

  useLayoutEffect(() => {
    queue.tasks = [...queue.tasks.slice(0, 1), start()];
    if (queue.request === undefined) work();
  }, inputs);
  useEffect(() => () => cancelAnimationFrame(queue.request ?? 0), []);
  return result;
}
