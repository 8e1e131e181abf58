/** Where a count had got to, as plain JSON. Store it whole: its other fields are not for reading. */
export interface Checkpoint {
  format: 'nqueens-count';
  version: number;
}

export interface CountProgress {
  /** From 0 to 1, and close to the share of the time. */
  fraction: number;
  /** How many solutions the finished part holds. */
  found: number;
  checkpoint: Checkpoint;
}

export interface CountOptions {
  /** Count turns and mirrors as one. For the empty classic board, with no `shard`. */
  unique?: boolean;
  /** Threads to use: one per core by default, if the job is worth it and memory allows. 0 uses the calling thread. */
  workers?: number;
  /** Rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called several times a second, and with a fraction of 1 at the end. */
  onProgress?: (progress: CountProgress) => void;
  /** Goes on from a checkpoint of the same job, under any number of workers. */
  resume?: Checkpoint;
  /** Counts part `index` (from 0) of `of`. The parts cost about the same, and add up to the whole. */
  shard?: { index: number; of: number };
}

export interface HeatProgress {
  /** From 0 to 1, and close to the share of the time. */
  fraction: number;
}

export interface HeatOptions {
  /** Threads to use, as for `count`. */
  workers?: number;
  /** Rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called several times a second, and with a fraction of 1 at the end. */
  onProgress?: (progress: HeatProgress) => void;
}

export interface PublishedCounts {
  total: bigint;
  unique: bigint;
}
