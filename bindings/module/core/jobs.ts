import type { Slices } from './slices.ts';

/** Advances a job of the core to its end, and hands the thread back between slices. */
export async function finish(job: { advance(): boolean }, slices: Slices): Promise<void> {
  do {
    if (slices.isOver) await slices.next();
  } while (job.advance());
}
