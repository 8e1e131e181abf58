import { signal } from '@preact/signals';
import type { Queens } from 'nqueens-wasm';
import { inBackground } from '../../background/background.ts';
import type { HugeAnswer, HugeTask } from '../../background/huge-boards.ts';
import { blockedAt, type PackedSquares } from '../../background/packed-boards.ts';
import { counted } from '../../ui/numbers.ts';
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
