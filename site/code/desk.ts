import { batch, signal } from '@preact/signals';
import type { WorkStore } from '../saved/programs/store.ts';
import {
  type Version,
  type Work,
  withDraft,
  withEarlierDraft,
  withoutVersion,
  withVersion,
} from '../saved/programs/work.ts';
import type { CodingExercise } from './judge/exercise.ts';
import { type Judgement, judgeAll, judgeSize } from './judge/judge.ts';
import type { Bench, Submitted } from './judge/trial.ts';
import type { Language, RunProgress } from './sandbox/job.ts';

export interface DeskHost extends Pick<Bench, 'engine' | 'run' | 'record'> {
  store: WorkStore;
  report(text: string): void;
}

/** What became of the latest Run or Submit, and the code that it was of. */
export type DeskState =
  | { state: 'idle' | 'stopped' }
  | { state: 'busy'; progress?: RunProgress; size?: number }
  | { state: 'judged'; verdict: Judgement; code: string };

export const isSolved = ({ history }: Work, { name }: CodingExercise): boolean =>
  history.some(({ slot, verdict }) => verdict === 'Accepted' && slot.startsWith(`${name} `));

/** One exercise in one language: its draft, and what comes of running it. */
export class Desk {
  readonly #host: DeskHost;
  readonly #slot: string;
  readonly #unfollow: () => void;
  #running: AbortController | undefined;
  /** The text is this tab's own, and not one that it has only been shown. */
  #isTypedHere = false;

  readonly exercise: CodingExercise;
  readonly language: Language;
  readonly code = signal('');
  readonly result = signal<DeskState>({ state: 'idle' });

  constructor(host: DeskHost, exercise: CodingExercise, language: Language) {
    this.#host = host;
    this.exercise = exercise;
    this.language = language;
    this.#slot = `${exercise.name} ${language}`;
    host.store.refresh();
    this.#unfollow = host.store.work.subscribe((work) => this.#follow(work));
  }

  get starter(): string {
    return this.exercise.starter[this.language];
  }

  /** The latest, unless the code has changed since. */
  get verdict(): Judgement | undefined {
    const result = this.result.value;
    return result.state === 'judged' && result.code === this.code.value
      ? result.verdict
      : undefined;
  }

  get history(): Version[] {
    return this.#host.store.work.value.history.filter(({ slot }) => slot === this.#slot);
  }

  get openHints(): number {
    return this.#host.store.work.value.hints[this.exercise.name] ?? 0;
  }

  #draftIn(work: Work): string {
    return work.drafts[this.#slot] ?? this.starter;
  }

  #keeping(work: Work, code: string): Work {
    return code === this.starter ? work : withEarlierDraft(work, this.#slot, code);
  }

  /** Takes up a draft from another tab or a file, and keeps the text that it displaces. */
  #follow(work: Work): void {
    const [own, draft] = [this.code.peek(), this.#draftIn(work)];
    if (own === draft) return;
    this.code.value = draft;
    if (!this.#isTypedHere) return;
    this.#isTypedHere = false;
    this.#host.store.update((latest) => this.#keeping(latest, own));
    this.#host.report('Another tab has changed this draft. Your text is under Submissions.');
  }

  #write(code: string, keepsOld: boolean): void {
    const old = this.code.peek();
    // In one batch, so that the draft is followed only once it is this one.
    batch(() => {
      this.code.value = code;
      this.#isTypedHere = true;
      this.#host.store.update((latest) => {
        const next = withDraft(latest, this.#slot, code === this.starter ? undefined : code);
        const stored = this.#draftIn(latest);
        const withUnseen = stored === old ? next : this.#keeping(next, stored);
        return keepsOld ? this.#keeping(withUnseen, old) : withUnseen;
      });
    });
  }

  edit(code: string): void {
    this.#write(code, false);
  }

  /** Puts other code in the editor. The draft goes into the history. */
  open(code: string): void {
    this.#write(code, true);
  }

  forget(version: Version): void {
    this.#host.store.update((work) => withoutVersion(work, version));
  }

  showHints(count: number): void {
    const { name } = this.exercise;
    this.#host.store.update((work) => ({ ...work, hints: { ...work.hints, [name]: count } }));
  }

  async run(size: number): Promise<void> {
    await this.#judge((bench, program) => judgeSize(bench, program, size));
  }

  async submit(): Promise<void> {
    const code = this.code.peek();
    const verdict = await this.#judge(judgeAll);
    if (!verdict || verdict.isUnjudged) return;
    const { outcome, size } = verdict;
    const version = { slot: this.#slot, code, time: Date.now(), verdict: outcome, size };
    this.#host.store.update((work) => withVersion(work, version));
  }

  /** Takes the place of any run that is under way. */
  async #judge(
    judge: (bench: Bench, program: Submitted) => Promise<Judgement>,
  ): Promise<Judgement | undefined> {
    this.#running?.abort();
    this.#running = new AbortController();
    const { signal } = this.#running;
    const { engine, run, record } = this.#host;
    const code = this.code.peek();
    const onProgress: Bench['onProgress'] = (progress, size) => {
      if (!signal.aborted) this.result.value = { state: 'busy', progress, size };
    };
    this.result.value = { state: 'busy' };
    try {
      const bench = { engine, run, record, exercise: this.exercise, signal, onProgress };
      const verdict = await judge(bench, { language: this.language, code });
      signal.throwIfAborted();
      this.result.value = { state: 'judged', verdict, code };
      return verdict;
    } catch (error) {
      if (signal.aborted) return undefined;
      this.stop();
      throw error;
    }
  }

  stop(): void {
    if (this.result.peek().state !== 'busy') return;
    this.#running?.abort();
    this.result.value = { state: 'stopped' };
  }

  close(): void {
    this.stop();
    this.#unfollow();
  }
}
