import { batch, computed, effect } from '@preact/signals';
import type { Queens, Square, Tuning } from 'nqueens-wasm';
import {
  counted,
  grouped,
  isAmong,
  isSameSquare,
  lineOf,
  squaresOn,
  TUNING,
} from '../../../bindings/teaching/index.ts';
import { resized } from '../board/boards.ts';
import { STRIDES } from './goal.ts';
import { faultInStart, tuningOf, withoutStrays } from './knobs.ts';
import { lossBetween } from './loss.ts';
import { largestSize, methodsIn, type SearchMethod } from './methods.ts';
import { PANEL_NAMES, type PanelName, suits } from './panels/names.ts';
import { Playback } from './playback.ts';
import { AttemptBook, type Attempts } from './predict/attempts.ts';
import { type Exercise, kindsFor, USUAL_COUNT } from './predict/exercise.ts';
import { Quiz, type QuizScore } from './predict/quiz.ts';
import { orderOfOffer, type Wording } from './search.ts';
import { DEFAULTS, type Setting, type Settings } from './settings.ts';
import { newQuizState, newState, type PlayerState, runsFor, type Tastes } from './state.ts';

/** The panels that cannot give an answer away. */
const SAFE_IN_PREDICT: PanelName[] = ['code', 'method'];

/** How much of the way to a solution is played. */
const APPROACH_SECONDS = 8;

/** What a player is given by whatever holds it. */
export interface PlayerHost extends Partial<Tastes> {
  /** Shows the viewer a message, for no longer than it `holds`. */
  notify(text: string, options?: { holds(): boolean }): void;
  /** A new search or exercise is about to replace what is on show. */
  beforeChange?(next: Settings, exercise?: Exercise): void;
  /** An exercise's last question has been answered. `isAsSet` is false for one of the viewer's own. */
  onScore?(score: QuizScore & { isAsSet: boolean }): void;
  /** Where answers stay, so that coming back to an exercise does not wipe them. */
  attempts?: Attempts;
}

/** What can be done to a player's state, and asked of it. */
export class Player {
  readonly engine: Queens;
  readonly state: PlayerState;
  readonly playback: Playback;
  readonly #host: PlayerHost;
  readonly #attempts: Attempts;
  /** The numbers that were set for methods no longer on show. They come back with them. */
  #shelved: Tuning = {};
  readonly #book = computed(() => new AttemptBook(this.#attempts, this.settings));

  /** Set while the given queens clash, and could be the start of a local search. */
  readonly orderOfOffer = computed(() => {
    const { frame, search } = this.playback.run;
    return orderOfOffer(frame.value, search);
  });

  readonly quiz = computed(() => {
    const state = this.state.quiz.value;
    if (!state) return undefined;
    return new Quiz(state, this.playback, {
      wording: () => this.wording,
      recall: () => this.#book.value.recall(state.key),
      remember: (attempt) => this.#book.value.remember(state.key, attempt),
      notify: (text) => this.#tell(text),
      onScore: (score) =>
        this.#host.onScore?.({ ...score, isAsSet: this.#taskKey === this.state.setKey }),
    });
  });

  constructor(
    engine: Queens,
    settings: Partial<Settings> & Pick<Settings, 'board'>,
    host: PlayerHost,
  ) {
    this.engine = engine;
    this.state = newState(engine, { ...DEFAULTS, ...settings }, host);
    this.playback = new Playback(this.state);
    this.#host = host;
    this.#attempts = host.attempts ?? new Map();
    effect(() => {
      const { index } = this.playback.run.frame.value.state;
      if (!this.state.quiz.value) this.#book.value.noteWatched(index);
    });
  }

  get settings(): Settings {
    return this.state.settings.value;
  }

  /** The method, and then its rival. */
  get methods(): SearchMethod[] {
    return this.state.runs.value.map((run) => run.search.method);
  }

  /** The second setting of "1,000 runs". A comparison has its own second side. */
  get versus(): Setting | undefined {
    return this.settings.rival || !this.offers('trials') ? undefined : this.state.versus.value;
  }

  /** The settings without the rival. */
  get #alone(): Settings {
    return withoutStrays(this.engine, { ...this.settings, rival: undefined });
  }

  get #taskKey(): string {
    return JSON.stringify([this.settings, this.state.quiz.value?.key]);
  }

  get wording(): Wording {
    return { naming: this.state.naming.value, hasLetters: this.state.letters.value === 'on' };
  }

  /** Whether a panel has anything to say about a method on show. */
  offers(name: PanelName): boolean {
    if (this.quiz.value && !SAFE_IN_PREDICT.includes(name)) return false;
    return this.methods.some((method) => suits(name, method));
  }

  shows(name: PanelName): boolean {
    return this.offers(name) && this.state.panels.value.includes(name);
  }

  toggle(name: PanelName): void {
    const open = this.state.panels.value;
    this.state.panels.value = PANEL_NAMES.filter(
      (other) => open.includes(other) !== (other === name),
    );
  }

  /** Starts a new search. */
  change(changes: Partial<Settings>): void {
    const tuning = { ...this.#shelved, ...(changes.tuning ?? this.settings.tuning) };
    const settings = withoutStrays(this.engine, { ...this.settings, ...changes, tuning });
    this.#shelved = tuningOf(
      tuning,
      TUNING.filter((knob) => !(knob in settings.tuning)),
    );
    this.#fit(settings, changes);
    const breeds = methodsIn(this.engine, settings).some((method) => method.breeds);
    // The picture is the lesson, whatever was open for the last method.
    if (breeds && !this.offers('population') && !this.state.panels.value.includes('population')) {
      this.toggle('population');
    }
    this.#host.beforeChange?.(settings);
    this.#replace(settings);
  }

  /** Lets a local search move the given queens, which attack each other. */
  useAsStart(): void {
    const { board, algorithm } = this.settings;
    const { search } = this.playback.run;
    const order = this.orderOfOffer.value;
    if (!order) return;
    this.change({
      algorithm: search.method.takesStart ? algorithm : 'hill-climbing',
      board: { ...board, queens: [] },
      order,
      start: board.queens,
    });
  }

  /** Starts an exercise, or with none goes back to watching. */
  predict(exercise?: Exercise): void {
    this.#host.beforeChange?.(this.#alone, exercise);
    if (exercise) {
      this.#examine(exercise);
      return;
    }
    const quiz = this.quiz.value;
    this.playback.pause();
    this.state.left =
      quiz?.isOver.value === false
        ? { exercise: quiz.state.exercise, frame: this.playback.run.frame.value }
        : undefined;
    this.state.quiz.value = undefined;
  }

  /** Opens the player on the exercise that a link or a page has set. */
  setExercise(exercise: Exercise): void {
    this.#examine(exercise);
    this.state.setKey = this.#taskKey;
  }

  /** The one just left, if the search has not moved since; else the usual one, from the step on show. */
  get offeredExercise(): Exercise {
    const { frame, search } = this.playback.run;
    if (this.state.left?.frame === frame.value) return this.state.left.exercise;
    const { state } = frame.value;
    const start = state.outcome === 'running' ? state.index : 0;
    return { start, count: USUAL_COUNT, kinds: kindsFor(search.method) };
  }

  /** A square goes from empty to a queen, to blocked, and to empty. In a start, a queen moves there. */
  cycle(square: Square): void {
    const { board, start, order } = this.settings;
    if (start) {
      const [mover] = squaresOn(lineOf(square, order), start);
      if (!mover || isAmong(square, [mover, ...board.blocked])) return;
      this.change({ start: start.map((queen) => (queen === mover ? square : queen)) });
      return;
    }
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
        amount: Math.max(afterLast, index - APPROACH_SECONDS * playback.state.speed.value),
        onArrival: () => playback.playTo(index),
      });
    });
  }

  /** Cuts the board and the start down to what the next search takes, and says what is lost. */
  #fit(settings: Settings, changes: Partial<Settings>): void {
    const size = largestSize(this.engine, settings);
    if (settings.board.size > size) {
      const limited = changes.board ? 'These rules take' : 'This method takes';
      this.#tell(
        `${limited} boards up to ${size} by ${size}, so the board is now that size.`,
        settings,
      );
      settings.board = resized(settings.board, size);
    }
    const loss = lossBetween(this.settings.board, settings.board, this.state.naming.value);
    if (loss) this.#host.notify(loss);
    const { board, order, start: queens } = settings;
    const start = queens && { size: this.settings.board.size, queens };
    if (start && faultInStart(this.engine, board, order, start)) settings.start = undefined;
    if (this.settings.start && !settings.start && !('start' in changes)) {
      this.#tell('The start that was set does not suit this search, and is left out.', settings);
    }
  }

  /** Says something that is true of one search alone. */
  #tell(text: string, about = this.settings): void {
    this.#host.notify(text, { holds: () => this.settings === about });
  }

  /** A rival would show the way, and is left out. */
  #examine(exercise: Exercise): void {
    batch(() => {
      if (this.settings.rival) {
        this.#host.notify('Predict asks about one search, so the comparison is closed.');
        this.#replace(this.#alone);
      }
      this.state.quiz.value = newQuizState(exercise, this.settings);
      this.quiz.value?.open();
    });
  }

  #replace(settings: Settings): void {
    const { state } = this;
    batch(() => {
      this.playback.pause();
      state.stop = undefined;
      state.settings.value = settings;
      state.runs.value = runsFor(this.engine, settings);
      state.quiz.value = undefined;
      state.caption.value = undefined;
    });
  }
}
