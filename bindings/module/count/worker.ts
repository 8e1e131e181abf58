// Bundled into a string of its own, to which each platform adds a call of `serve`.
import type { RangeProgress, UnitRange } from '../core/instance.ts';
import { unpackSquares } from '../core/packing.ts';
import { METHODS } from './job.ts';
import type { ToWorker } from './threads.ts';

const REPORT_MS = 50;

type Post = (progress: RangeProgress) => void;

/** The functions of bindings/embind/worker.cpp. WebAssembly's integers arrive signed. */
interface Counter {
  __wasm_call_ctors(): void;
  workerAddQueen(row: number, col: number): void;
  workerAddBlocked(row: number, col: number): void;
  workerAddRegion(region: number): void;
  workerCreate(
    size: number,
    rules: number,
    unique: boolean,
    shardIndex: number,
    shardCount: number,
    method: number,
  ): void;
  workerStart(begin: number, end: number): void;
  workerAdvance(): number;
  workerNext(): number;
  workerSum(): bigint;
  workerCost(): number;
}

/** Counting needs nothing from the glue, so each import is a function that does nothing. */
async function createCounter(job: Exclude<ToWorker, UnitRange>): Promise<Counter> {
  const imports: WebAssembly.Imports = {};
  for (const { module, name } of WebAssembly.Module.imports(job.module)) {
    imports[module] = { ...imports[module], [name]: () => 0 };
  }
  const { exports } = await WebAssembly.instantiate(job.module, imports);
  const counter = exports as unknown as Counter;
  const { board, unique, shard } = job.spec;
  counter.__wasm_call_ctors();
  for (const { row, col } of unpackSquares(board.queens)) counter.workerAddQueen(row, col);
  for (const { row, col } of unpackSquares(board.blocked)) counter.workerAddBlocked(row, col);
  for (const region of board.regions) counter.workerAddRegion(region);
  const method = METHODS.indexOf(job.method);
  counter.workerCreate(board.size, board.rules, unique, shard.index, shard.of, method);
  return counter;
}

const progressOf = (counter: Counter): RangeProgress => ({
  next: counter.workerNext() >>> 0,
  sum: BigInt.asUintN(64, counter.workerSum()),
  cost: counter.workerCost(),
});

function countRange(counter: Counter, range: UnitRange, post: Post): void {
  counter.workerStart(...range);
  let reportTime = performance.now() + REPORT_MS;
  while (counter.workerAdvance()) {
    if (performance.now() < reportTime) continue;
    const progress = progressOf(counter);
    // Reaching the end is announced once, below.
    if (progress.next < range[1]) post(progress);
    reportTime = performance.now() + REPORT_MS;
  }
  post(progressOf(counter));
}

/** Browsers tell the parent of an uncaught error, but not of a rejected promise. */
function die(error: unknown): void {
  setTimeout(() => {
    throw error;
  });
}

export function serve(post: Post, listen: (on: (message: ToWorker) => void) => void): void {
  let ready: Promise<Counter>;
  listen((message) => {
    if (Array.isArray(message)) {
      ready.then((counter) => countRange(counter, message, post)).catch(die);
    } else {
      ready = createCounter(message);
    }
  });
}
