import { signal } from '@preact/signals';
import type { Queens } from 'nqueens-wasm';
import { counted } from '../../../bindings/teaching/index.ts';
import { inBackground } from '../../background/background.ts';
import type { HugeAnswer, HugeTask } from '../../background/huge-boards.ts';
import { blockedAt, type PackedSquares } from '../../background/packed-boards.ts';
import { refusalOf } from '../../widgets/engine.ts';

export interface HugeState extends HugeAnswer {
  isBusy: boolean;
  blocked?: PackedSquares;
}

/** Has one huge board at a time solved and verified on a worker. */
export class HugeSolver {
  readonly state = signal<HugeState>({ isBusy: false, sentence: '' });
  readonly #engine: Queens;
  #stop = new AbortController();

  constructor(engine: Queens) {
    this.#engine = engine;
  }

  async run(task: HugeTask): Promise<void> {
    this.#stop.abort();
    this.#stop = new AbortController();
    const { signal } = this.#stop;
    const isRead = task.method === 'text';
    const work = isRead ? 'Checking your board' : `Placing ${counted(task.size, 'queen')}`;
    this.state.value = {
      isBusy: true,
      sentence: `${work}, and verifying every row, column and diagonal.`,
    };
    try {
      const answer = await inBackground(this.#engine, 'solveHuge', task, signal);
      signal.throwIfAborted();
      const blocked = isRead ? blockedAt(task.boards, task.index) : undefined;
      this.state.value = { ...answer, isBusy: false, blocked };
    } catch (error) {
      if (!signal.aborted) this.stop(refusalOf(error));
    }
  }

  /** Ends any work, and says this in the place of a board. */
  stop(sentence: string): void {
    this.#stop.abort();
    this.state.value = { sentence, isBusy: false };
  }
}

// The notation 'list', a piece at a time. For millions of queens, `format` would hold the page
// for seconds.

const PIECE = 50_000;

export function* writeList(solution: Int32Array): Generator<undefined, Blob> {
  const pieces: Blob[] = [];
  for (let start = 0; start < solution.length; start += PIECE) {
    const isLast = start + PIECE >= solution.length;
    pieces.push(new Blob([solution.subarray(start, start + PIECE).join(' '), isLast ? '\n' : ' ']));
    yield;
  }
  return new Blob(pieces, { type: 'text/plain' });
}
