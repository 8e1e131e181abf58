const SLICE_MS = 8;

/** Lets the page draw and take input, before work that cannot be cut up. */
export const breathe = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/**
 * Runs long work a few milliseconds at a time, so that the page stays alive. `work` yields wherever
 * it may be paused, and `onPause` gets what it yielded last. After an abort, this never settles.
 */
export function inSlices<Progress, Result>(
  work: Iterator<Progress, Result>,
  signal: AbortSignal,
  onPause: (progress: Progress) => void = () => {},
): Promise<Result> {
  return new Promise((resolve, reject) => {
    function slice(): void {
      if (signal.aborted) return;
      try {
        const deadline = performance.now() + SLICE_MS;
        let step = work.next();
        while (!step.done && performance.now() < deadline) step = work.next();
        if (step.done) {
          resolve(step.value);
        } else {
          onPause(step.value);
          setTimeout(slice);
        }
      } catch (error) {
        reject(error);
      }
    }
    slice();
  });
}
