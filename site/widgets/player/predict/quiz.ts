import { batch, computed, signal } from '@preact/signals';
import type { Square } from 'nqueens-wasm';
import { isAmong, isSameSquare } from '../../board/squares.ts';
import type { Playback } from '../playback.ts';
import type { Wording } from '../sentence.ts';
import type { Exercise, Kind } from './exercise.ts';
import { questionsFor, type SetQuestion } from './paper.ts';
import { faultsIn, isRight, type Reason } from './question.ts';

/** Between two questions, the search plays at this speed, or faster to take no longer than this. */
const INTERLUDE = { speed: 8, seconds: 1.5 };

export interface Score {
  right: number;
  total: number;
  /** 1, unless the same questions are being answered again. */
  attempt: number;
  /** Each question's kind, and the step after which it was asked. */
  answers: { kind: Kind; step: number; isRight: boolean }[];
}

/** One go at an exercise: the squares picked for each question so far. */
export interface Attempt {
  number: number;
  answers: Square[][];
}

interface QuizHost {
  wording(): Wording;
  recall(): Attempt | undefined;
  remember(attempt: Attempt): void;
  onScore(score: Score): void;
}

/** An exercise being done. An answer is final, and the search never passes an open question. */
export class Quiz {
  readonly exercise: Exercise;
  /** Unknown until the search has got to the start. */
  readonly questions = signal<SetQuestion[] | undefined>(undefined);
  /** The place of the question in hand. After the last, it is their number. */
  readonly place = signal(0);
  /** The squares crossed out so far, for a question that takes several. */
  readonly picks = signal<Square[]>([]);

  /** The question on the board, if the search has got to it. */
  readonly question = computed(() => {
    const question = this.questions.value?.[this.place.value];
    return question?.index === this.#playback.index ? question : undefined;
  });
  /** The answer that it was given. */
  readonly answer = computed(() => this.#attempt.value.answers[this.place.value]);
  readonly isOver = computed(() => this.place.value === this.questions.value?.length);

  readonly #attempt = signal<Attempt>({ number: 1, answers: [] });
  /** The square whose reason has been asked for since the answer. */
  readonly #queried = signal<Square | undefined>(undefined);
  readonly #playback: Playback;
  readonly #host: QuizHost;

  constructor(playback: Playback, exercise: Exercise, host: QuizHost) {
    this.exercise = exercise;
    this.#playback = playback;
    this.#host = host;
    const onArrival = (): void => {
      this.questions.value = questionsFor(playback.run, exercise, host.wording);
      this.#begin(host.recall() ?? this.#attempt.peek());
    };
    playback.seek({ amount: exercise.start, onArrival });
  }

  /** Of the questions answered so far. */
  get score(): Score {
    const { number, answers: given } = this.#attempt.value;
    const questions = this.questions.value ?? [];
    const answers = questions.slice(0, given.length).map((question, place) => ({
      kind: question.kind,
      step: question.index,
      isRight: isRight(given[place] ?? [], question),
    }));
    const right = answers.filter((answer) => answer.isRight).length;
    return { right, total: questions.length, attempt: number, answers };
  }

  /** The exercise that goes on from this one, unless this one used the search up. */
  get sequel(): Exercise | undefined {
    const last = this.questions.value?.[this.exercise.count - 1];
    return last && { ...this.exercise, start: last.index + last.length };
  }

  /** Once the question is answered: why the answer is right or wrong, or about any square pressed. */
  get feedback(): Reason | undefined {
    const [question, answer] = [this.question.value, this.answer.value];
    if (!question || !answer) return undefined;
    const queried = this.#queried.value;
    if (queried) return question.reasonFor(queried);
    const [fault] = faultsIn(answer, question);
    const subject = fault ?? answer[0] ?? (question.accepted[0] as Square);
    const { text, rays } = question.reasonFor(subject);
    const outcome = question.outcome();
    if (answer.length === 0) return { text: `${outcome} ${text}`, rays };
    if (fault)
      return { text: `${isAmong(fault, answer) ? 'No.' : 'Not all.'} ${text} ${outcome}`, rays };
    if (question.required) return { text: `Right. ${outcome}` };
    const isObvious = question.accepted.length === 1 && !question.hasChance;
    return { text: isObvious ? `Right. ${text}` : `Right. ${text} ${outcome}`, rays };
  }

  press(square: Square): void {
    const [question, answer] = [this.question.value, this.answer.value];
    if (!question) return;
    if (answer) {
      // The second half of a double tap leaves the verdict on show.
      const isAnswer = !question.required && isAmong(square, answer);
      this.#queried.value = isAnswer ? undefined : square;
    } else if (question.required) {
      const others = this.picks.value.filter((other) => !isSameSquare(other, square));
      this.picks.value = isAmong(square, this.picks.value) ? others : [...others, square];
    } else {
      this.#settle([square]);
    }
  }

  /** Hands in the squares that are crossed out. */
  check(): void {
    if (this.picks.value.length > 0) this.#settle(this.picks.value);
  }

  /** Shows the answer, for no point. */
  pass(): void {
    this.#settle([]);
  }

  next(): void {
    if (!this.answer.value) return;
    const playback = this.#playback;
    const [done, next] = (this.questions.value ?? []).slice(this.place.value) as [
      SetQuestion,
      SetQuestion?,
    ];
    const index = next?.index ?? done.index + done.length;
    batch(() => {
      this.#turnTo(this.place.value + 1);
      playback.playTo(index, Math.max(INTERLUDE.speed, (index - done.index) / INTERLUDE.seconds));
    });
  }

  /** The same questions again, as a further attempt. */
  retry(): void {
    if (!this.isOver.value) return;
    this.#begin({ number: this.#attempt.value.number + 1, answers: [] });
    this.#host.remember(this.#attempt.value);
  }

  #begin(attempt: Attempt): void {
    const questions = this.questions.peek() ?? [];
    const place = Math.min(attempt.answers.length, questions.length);
    const question = questions[place] ?? questions.at(-1);
    batch(() => {
      this.#attempt.value = attempt;
      this.#turnTo(place);
      if (question) this.#playback.goTo(question.index);
    });
  }

  #turnTo(place: number): void {
    this.place.value = place;
    this.picks.value = [];
    this.#queried.value = undefined;
  }

  #settle(picks: Square[]): void {
    if (!this.question.value || this.answer.value) return;
    const { number, answers } = this.#attempt.value;
    this.#attempt.value = { number, answers: [...answers, picks] };
    this.#host.remember(this.#attempt.value);
    const { score } = this;
    if (score.answers.length === score.total) this.#host.onScore(score);
  }
}
