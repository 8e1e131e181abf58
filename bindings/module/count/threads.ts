import type { CountSpec, ParcelRange, Receipt } from 'emscripten:glue';
import type { NameIn } from '../core/enums.ts';
import type { Core } from '../core/instance.ts';
import type { PackedBoard } from '../core/packing.ts';

/** What this process may use. */
export interface Machine {
  cores: number;
  /** The memory that it has left. */
  bytes: number;
}

/** A count as a message can carry it: with names in place of the core's enums. */
export interface Brief extends Omit<CountSpec, 'board'> {
  board: PackedBoard;
  method: NameIn<Core['Method']>;
  isHeat: boolean;
  bytes: Machine['bytes'];
  module: WebAssembly.Module;
}

/** A worker is briefed once, then given ranges. It answers with receipts for each. */
export type ToWorker = Brief | ParcelRange;

interface ThreadEvents {
  onMessage(receipt: Receipt): void;
  onDeath(): void;
}

export interface Thread {
  send(message: ToWorker): void;
  stop(): void;
}

/** The part of counting that differs between Node and browsers. */
export interface Threads {
  machine(): Machine;
  /** Throws, or reports a death, where no thread can start. */
  start(events: ThreadEvents): Thread;
}
