import { Slices } from '../../bindings/teaching/index.ts';

/**
 * Runs long work a few milliseconds at a time, so that the page stays alive. `work` yields wherever
 * it may be paused, and `onPause` gets what it yielded last. After an abort, this never settles.
 */
export async function inSlices<Progress, Result>(
  work: Iterator<Progress, Result>,
  signal: AbortSignal,
  onPause: (progress: Progress) => void = () => {},
): Promise<Result> {
  const slices = new Slices(undefined);
  while (!signal.aborted) {
    const step = work.next();
    if (step.done) return step.value;
    if (slices.isOver) {
      onPause(step.value);
      await slices.next();
    }
  }
  return new Promise(() => {});
}
