import { computed, signal } from '@preact/signals';
import type { Marks, NormalBoard } from 'nqueens-wasm';
import { engine } from '../shell/engine.ts';
import {
  type Advice,
  adviceBySolving,
  adviceFrom,
  canBeFinished,
  NO_SOLUTION,
  solveWith,
} from './advice.ts';
import { hasOneSolution } from './choose.ts';
import { boardOf } from './game.ts';
import { marksOf } from './moves.ts';
import type { Table } from './table.ts';

type Question<Answer> = (
  board: NormalBoard,
  marks: Required<Marks>,
  signal: AbortSignal,
) => Promise<Answer>;

async function advise(...[board, marks, signal]: Parameters<Question<unknown>>) {
  const hint = hasOneSolution(board) && engine.hint(board, marks);
  return hint ? adviceFrom(hint, board.size) : adviceBySolving(board, marks, signal);
}

/** The help that a table's player asks for. */
export class Coach {
  readonly #table: Table;
  #asking = new AbortController();

  /** The hint on show. */
  readonly hint = signal<{ advice: Advice; stage: 'where' | 'why' } | undefined>(undefined);
  readonly stage = computed(() => this.hint.value?.advice[this.hint.value.stage]);

  constructor(table: Table) {
    this.#table = table;
  }

  /** Puts away the hint, and drops any question that is still being worked on. */
  dismiss(): void {
    this.#asking.abort();
    this.hint.value = undefined;
  }

  /** First where to look, then why, and then the move itself. */
  nextHint(): void {
    const table = this.#table;
    const shown = this.hint.peek();
    if (table.isSolved.peek()) return;
    if (shown?.stage === 'where') this.hint.value = { ...shown, stage: 'why' };
    else if (shown) table.play([shown.advice.change]);
    else {
      table.unrank();
      void this.#ask(advise, (advice) => {
        if (advice) this.hint.value = { advice, stage: 'where' };
        else table.say(NO_SOLUTION);
      });
    }
  }

  check(): void {
    this.#table.unrank();
    void this.#ask(canBeFinished, (answer) => this.#table.say(answer));
  }

  /** Nobody should work at a board from a link without being told that it is hopeless. */
  warnIfHopeless(): void {
    void this.#ask(
      (board, _, signal) => solveWith(board, {}, signal),
      (solution) => solution ?? this.#table.say(NO_SOLUTION),
    );
  }

  async #ask<Answer>(question: Question<Answer>, use: (answer: Answer) => void): Promise<void> {
    this.dismiss();
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    const game = this.#table.game.peek();
    try {
      const marks = marksOf(this.#table.position.peek(), game.size);
      const answer = await question(boardOf(game), marks, signal);
      if (!signal.aborted) use(answer);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }
}
