import { computed, signal } from '@preact/signals';
import type { Hint, Marks } from 'nqueens-wasm';
import { type Explanation, explained, type Stage } from './explain.ts';
import { isFreePlay } from './game.ts';
import { marksOf } from './moves.ts';
import { NO_SOLUTION } from './sentences.ts';
import { solutionStage } from './solution.ts';
import type { Table } from './table.ts';

/** First where to look, and then why. A number is a link of a long chain, between the two. */
type Step = 'where' | number | 'why';

interface Shown {
  /** The position that it is about. */
  key: string;
  hint?: { hint: Hint; step: Step };
  solution?: Stage;
}

/** The help that a table's player asks for. The reasoning is the engine's. */
export class Coach {
  readonly #table: Table;
  readonly #asked = signal<Shown | undefined>(undefined);
  #solving = new AbortController();

  readonly #shown = computed(() =>
    this.#asked.value?.key === this.#table.key.value ? this.#asked.value : undefined,
  );
  readonly step = computed(() => this.#shown.value?.hint?.step);
  readonly isShowingSolution = computed(() => this.#shown.value?.solution !== undefined);
  /** What is said and drawn in place of the plain game. */
  readonly stage = computed(() => {
    const { hint, solution } = this.#shown.value ?? {};
    if (!hint) return solution;
    const explanation = this.#explained(hint.hint);
    return typeof hint.step === 'number' ? explanation.links?.[hint.step] : explanation[hint.step];
  });

  constructor(table: Table) {
    this.#table = table;
  }

  dismiss(): void {
    this.#solving.abort();
    this.#asked.value = undefined;
  }

  /** Gives a hint, then its reason, and then makes the move. */
  nextHint(): void {
    const table = this.#table;
    const shown = this.#shown.peek()?.hint;
    if (!shown) {
      this.giveHint('where');
      return;
    }
    const { hint, step } = shown;
    const { links = [], changes } = this.#explained(hint);
    if (step === 'why') table.play(changes);
    else {
      const link = step === 'where' ? 0 : step + 1;
      this.#show({ hint: { hint, step: link < links.length ? link : 'why' } });
    }
  }

  giveHint(step: 'where' | 'why'): void {
    const hint = this.#canHelp('hint') && this.#hintFor(this.#marks);
    if (hint) this.#show({ hint: { hint, step } });
  }

  check(): void {
    if (!this.#canHelp('check')) return;
    const isSound = (marks: Marks): boolean => this.#hintFor(marks)?.type !== 'mistake';
    if (isSound(this.#marks)) this.#table.say('Yes, this can still be finished.');
    else if (isSound({ queens: this.#marks.queens })) {
      this.#table.say('Yes, but only by using a square that you have crossed out.');
    } else this.#table.say('No. At least one of your queens has to move.');
  }

  /** Shows it in place of the player's marks, which stay as they are. */
  async showSolution(): Promise<void> {
    if (!this.#canHelp('solution')) return;
    const { engine, board, standing, grade, game } = this.#table;
    this.#solving = new AbortController();
    const { signal } = this.#solving;
    const showsRival = grade === 'several' && !isFreePlay(game.peek());
    try {
      const request = { board, standing: standing.peek(), grade, showsRival, signal };
      const solution = await solutionStage(engine, request);
      if (!signal.aborted) this.#show({ solution });
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  get #marks(): Required<Marks> {
    return marksOf(this.#table.position.peek(), this.#table.board.size);
  }

  #canHelp(kind: 'hint' | 'check' | 'solution'): boolean {
    const table = this.#table;
    this.dismiss();
    if (table.isSolved.peek()) return false;
    if (table.grade === 'none') table.say(NO_SOLUTION);
    else table.unrank(kind);
    return table.grade !== 'none';
  }

  #hintFor(marks: Marks): Hint | null {
    return this.#table.engine.hint(this.#table.board, marks, { several: true });
  }

  #explained(hint: Hint): Explanation {
    const { engine, standing, grade, settings } = this.#table;
    return explained(hint, {
      engine,
      standing: standing.peek(),
      crosses: this.#marks.crosses,
      hasSeveral: grade === 'several',
      hasLetters: settings.letters.value === 'on',
    });
  }

  #show(shown: Omit<Shown, 'key'>): void {
    this.#asked.value = { key: this.#table.key.peek(), ...shown };
  }
}
