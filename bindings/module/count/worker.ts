// Bundled into a string of its own, to which each platform adds a call of `serve`.
import type { CountJob, ParcelRange, Receipt } from 'emscripten:glue';
import { memberOf } from '../core/enums.ts';
import { instantiate } from '../core/instance.ts';
import { toCore } from '../core/packing.ts';
import type { Brief, ToWorker } from './threads.ts';

const REPORT_MS = 50;

type Post = (receipt: Receipt) => void;

async function jobFor(brief: Brief): Promise<CountJob> {
  const { module, board, unique, shard, method, isHeat, bytes } = brief;
  const core = await instantiate(module);
  const spec = { board: toCore(core, board), unique, shard };
  return new core.CountJob(spec, memberOf(core.Method, method), isHeat, bytes);
}

function countRange(job: CountJob, range: ParcelRange, post: Post): void {
  job.start(range);
  let reportTime = performance.now() + REPORT_MS;
  while (job.advance()) {
    if (performance.now() < reportTime) continue;
    const receipt = job.takeReceipt();
    post(receipt);
    // The end is announced only once.
    if (receipt.range.end === range.end) return;
    reportTime = performance.now() + REPORT_MS;
  }
  post(job.takeReceipt());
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
    if ('module' in message) ready = jobFor(message);
    else ready.then((job) => countRange(job, message, post)).catch(die);
  });
}
