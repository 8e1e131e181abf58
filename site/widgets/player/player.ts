import { batch, type Signal, signal } from '@preact/signals';
import type { Queens, Square } from 'nqueens-wasm';
import type { Language } from '../../listings/index.ts';
import { counted, grouped } from '../../ui/numbers.ts';
import { resized } from '../board/boards.ts';
import { isSameSquare, type Naming } from '../board/squares.ts';
import { STRIDES } from './goal.ts';
import { lossBetween } from './loss.ts';
import { largestSize, type SearchMethod } from './methods.ts';
import { PANEL_NAMES, type PanelName, suits } from './panels/names.ts';
import { type Pace, Playback } from './playback.ts';
import { type Exercise, kindsFor, USUAL_COUNT } from './predict/exercise.ts';
import { type Attempt, Quiz, type Score } from './predict/quiz.ts';
import type { Frame } from './run.ts';
import { Search } from './search.ts';
import type { Wording } from './sentence.ts';
import { DEFAULTS, type Settings } from './settings.ts';

/** The panels that cannot give an answer away. */
const SAFE_IN_PREDICT: PanelName[] = ['code', 'method'];

/** How much of the way to a solution is played. */
const APPROACH_SECONDS = 8;

/** Where answers stay, so that coming back to an exercise does not wipe them. */
export interface Attempts {
  get(key: string): Attempt | undefined;
  set(key: string, attempt: Attempt): unknown;
}

/** What a player is given by whatever holds it. */
export interface PlayerHost extends Pace {
  /** Shows the viewer a message, for no longer than it `holds`. */
  notify(text: string, options?: { holds(): boolean }): void;
  /** A new search or exercise is about to replace what is on show. */
  beforeChange?(next: Settings, exercise?: Exercise): void;
  /** An exercise's last question has been answered. `isAsSet` is false for one of the viewer's own. */
  onScore?(score: Score & { isAsSet: boolean }): void;
  attempts?: Attempts;
  /** The viewer's tastes, where the host keeps them. */
  naming?: Signal<Naming>;
  language?: Signal<Language>;
  letters?: Signal<'off' | 'on'>;
}

/** The state of one player: its searches, the step on show and the open panels. */
export class Player {
  readonly engine: Queens;
  readonly playback: Playback;
  readonly panels = signal<PanelName[]>(['sentence']);
  readonly isListingKeys = signal(false);
  /** While there is one, it alone moves the search. */
  readonly quiz = signal<Quiz | undefined>(undefined);
  /** Stands in for the sentence of one step. */
  readonly caption = signal<{ index: number; text: string } | undefined>(undefined);
  readonly naming: Signal<Naming>;
  readonly language: Signal<Language>;
  readonly letters: Signal<'off' | 'on'>;
  readonly #settings: Signal<Settings>;
  readonly #host: PlayerHost;
  readonly #attempts: Attempts;
  #setKey: string | undefined;
  /** An exercise that was left unfinished, and where. */
  #left: { exercise: Exercise; frame: Frame } | undefined;

  constructor(
    engine: Queens,
    settings: Partial<Settings> & Pick<Settings, 'board'>,
    host: PlayerHost,
  ) {
    this.engine = engine;
    this.naming = host.naming ?? signal('chess');
    this.language = host.language ?? signal('Python');
    this.letters = host.letters ?? signal('off');
    this.#host = host;
    this.#attempts = host.attempts ?? new Map();
    this.#settings = signal({ ...DEFAULTS, ...settings });
    this.playback = new Playback(this.#searches(), host);
  }

  get settings(): Settings {
    return this.#settings.value;
  }

  /** The method, and then its rival. */
  get methods(): SearchMethod[] {
    return this.playback.runs.value.map((run) => run.search.method);
  }

  get wording(): Wording {
    return { naming: this.naming.value, hasLetters: this.letters.value === 'on' };
  }

  /** Whether a panel has anything to say about a method on show. */
  offers(name: PanelName): boolean {
    if (this.quiz.value && !SAFE_IN_PREDICT.includes(name)) return false;
    return this.methods.some((method) => suits(name, method));
  }

  shows(name: PanelName): boolean {
    return this.offers(name) && this.panels.value.includes(name);
  }

  toggle(name: PanelName): void {
    const open = this.panels.value;
    this.panels.value = PANEL_NAMES.filter((other) => open.includes(other) !== (other === name));
  }

  /** Starts a new search. */
  change(changes: Partial<Settings>): void {
    const settings = { ...this.settings, ...changes };
    const size = largestSize(this.engine, settings);
    if (settings.board.size > size) {
      const limited = changes.board ? 'These rules take' : 'This method takes';
      this.#tell(
        `${limited} boards up to ${size} by ${size}, so the board is now that size.`,
        settings,
      );
      settings.board = resized(settings.board, size);
    }
    const loss = lossBetween(this.settings.board, settings.board, this.naming.value);
    if (loss) this.#host.notify(loss);
    this.#host.beforeChange?.(settings);
    this.#replace(settings);
  }

  /** Starts an exercise, or with none goes back to watching. */
  predict(exercise?: Exercise): void {
    this.#host.beforeChange?.({ ...this.settings, rival: undefined }, exercise);
    if (exercise) {
      this.#examine(exercise);
      return;
    }
    const quiz = this.quiz.value;
    this.playback.pause();
    this.#left =
      quiz?.isOver.value === false
        ? { exercise: quiz.exercise, frame: this.playback.run.frame.value }
        : undefined;
    this.quiz.value = undefined;
  }

  /** Opens the player on the exercise that a link or a page has set. */
  setExercise(exercise: Exercise): void {
    this.#setKey = this.#examine(exercise);
  }

  /** The one just left, if the search has not moved since; else the usual one, from the step on show. */
  get offeredExercise(): Exercise {
    const { frame, search } = this.playback.run;
    if (this.#left?.frame === frame.value) return this.#left.exercise;
    const { state } = frame.value;
    const start = state.outcome === 'running' ? state.index : 0;
    return { start, count: USUAL_COUNT, kinds: kindsFor(search.method) };
  }

  /** A square goes from empty to a queen, to blocked, and to empty again. */
  cycle(square: Square): void {
    const { board } = this.settings;
    const others = (squares: Square[]): Square[] =>
      squares.filter((other) => !isSameSquare(other, square));
    const queens = others(board.queens);
    const blocked = others(board.blocked);
    if (queens.length < board.queens.length) blocked.push(square);
    else if (blocked.length === board.blocked.length) queens.push(square);
    this.change({ board: { ...board, queens, blocked } });
  }

  goToStep(index: number): void {
    if (this.quiz.peek()) return;
    const { playback } = this;
    const onMissed = (): void => {
      if (playback.index >= index) return;
      const end = grouped(playback.index);
      this.#tell(`This search ends at step ${end}, before step ${grouped(index)}.`);
    };
    playback.seek({ amount: index, onMissed });
  }

  goToSolution(number: number, run = this.playback.run, onArrival?: () => void): void {
    if (this.quiz.peek()) return;
    const onMissed = (): void => {
      const found = counted(run.frontier.value.counts.solution, 'solution');
      this.#tell(`This search ends after ${found}, so it has no solution ${grouped(number)}.`);
    };
    this.playback.seek({ types: STRIDES.solution, amount: number, onMissed, onArrival }, run);
  }

  /** Plays the last stretch of the way to a solution, and pauses there. */
  watchFinding(number: number): void {
    const { playback } = this;
    const { run } = playback;
    this.goToSolution(number, run, () => {
      const { index, counts } = run.frame.value.state;
      if (counts.solution < number) return;
      const afterLast =
        number > 1 ? run.indexOf({ types: STRIDES.solution, amount: number - 1 }) + 1 : 0;
      playback.seek({
        amount: Math.max(afterLast, index - APPROACH_SECONDS * playback.speed.value),
        onArrival: () => playback.playTo(index),
      });
    });
  }

  /** Says something that is true of one search alone. */
  #tell(text: string, about = this.settings): void {
    this.#host.notify(text, { holds: () => this.settings === about });
  }

  /** Gives the key that the exercise is known by. A rival would show the way, and is left out. */
  #examine(exercise: Exercise): string {
    return batch(() => {
      if (this.settings.rival) {
        this.#host.notify('Predict asks about one search, so the comparison is closed.');
        this.#replace({ ...this.settings, rival: undefined });
      }
      const key = JSON.stringify([this.settings, exercise]);
      this.quiz.value = new Quiz(this.playback, exercise, {
        wording: () => this.wording,
        recall: () => this.#attempts.get(key),
        remember: (attempt) => this.#attempts.set(key, attempt),
        onScore: (score) => this.#host.onScore?.({ ...score, isAsSet: key === this.#setKey }),
      });
      return key;
    });
  }

  #replace(settings: Settings): void {
    batch(() => {
      this.#settings.value = settings;
      this.quiz.value = undefined;
      this.caption.value = undefined;
      this.playback.change(this.#searches());
    });
  }

  #searches(): Search[] {
    const { settings } = this;
    return [settings.algorithm, settings.rival].flatMap((algorithm) =>
      algorithm ? new Search(this.engine, { ...settings, algorithm }) : [],
    );
  }
}
