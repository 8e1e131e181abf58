// Bundled into a string of its own, to which each platform adds a call of `serve`.
import {
  type CountJob,
  instantiate,
  type RangeProgress,
  type UnitRange,
} from '../core/instance.ts';
import { createJob } from './job.ts';
import type { ToWorker } from './threads.ts';

const REPORT_MS = 50;

type Post = (progress: RangeProgress) => void;

function countRange(job: CountJob, range: UnitRange, post: Post): void {
  job.start(range);
  let reportTime = performance.now() + REPORT_MS;
  while (job.advance()) {
    if (performance.now() < reportTime) continue;
    const progress = job.progress();
    // Reaching the end is announced once, below.
    if (progress.next < range[1]) post(progress);
    reportTime = performance.now() + REPORT_MS;
  }
  post(job.progress());
}

/** Browsers tell the parent of an uncaught error, but not of a rejected promise. */
function die(error: unknown): void {
  setTimeout(() => {
    throw error;
  });
}

export function serve(post: Post, listen: (on: (message: ToWorker) => void) => void): void {
  let ready: Promise<CountJob>;
  listen((message) => {
    if (Array.isArray(message)) {
      ready.then((job) => countRange(job, message, post)).catch(die);
    } else {
      ready = instantiate(message.module).then((core) =>
        createJob(core, message.spec, message.method),
      );
    }
  });
}
