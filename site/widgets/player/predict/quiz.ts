import { batch, computed } from '@preact/signals';
import type { Square } from 'nqueens-wasm';
import { counted, isAmong, isSameSquare } from '../../../../bindings/teaching/index.ts';
import type { Playback } from '../playback.ts';
import type { Wording } from '../search.ts';
import type { QuizState } from '../state.ts';
import { type Attempt, FIRST_ATTEMPT } from './attempts.ts';
import type { Exercise, Kind } from './exercise.ts';
import type { Reason } from './moment.ts';
import { questionsFor, type SetQuestion } from './paper.ts';
import { faultsIn, isRight } from './question.ts';

/** Between two questions, the search plays at this speed, or faster to take no longer than this. */
const INTERLUDE = { speed: 8, seconds: 1.5 };

export interface QuizScore {
  right: number;
  total: number;
  /** 1, unless the same questions are being answered again. */
  attempt: number;
  /** Each question's kind, and the step after which it was asked. */
  answers: { kind: Kind; step: number; isRight: boolean }[];
}

interface QuizHost {
  wording(): Wording;
  recall(): Attempt | undefined;
  remember(attempt: Attempt): void;
  notify(text: string): void;
  onScore(score: QuizScore): void;
}

/** An exercise being done. An answer is final, and the search never passes an open question. */
export class Quiz {
  readonly state: QuizState;

  /** The question on the board, if the search has got to it. */
  readonly question = computed(() => {
    const question = this.state.questions.value?.[this.state.place.value];
    return question?.index === this.#playback.index ? question : undefined;
  });
  /** The answer that it was given. */
  readonly answer = computed(() => this.state.attempt.value.answers[this.state.place.value]);
  readonly isOver = computed(() => this.state.place.value === this.state.questions.value?.length);

  readonly #playback: Playback;
  readonly #host: QuizHost;

  constructor(state: QuizState, playback: Playback, host: QuizHost) {
    this.state = state;
    this.#playback = playback;
    this.#host = host;
  }

  /** Goes to the start, and from there to the first question that has no answer yet. */
  open(): void {
    const { exercise, questions } = this.state;
    const onArrival = (): void => {
      questions.value = questionsFor(this.#playback.run, exercise, this.#host.wording);
      this.#begin(this.#withoutWatched(this.#host.recall() ?? FIRST_ATTEMPT));
    };
    this.#playback.seek({ amount: exercise.start, onArrival });
  }

  /** Of the questions answered so far. */
  get score(): QuizScore {
    const { number, answers: given } = this.state.attempt.value;
    const questions = this.state.questions.value ?? [];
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
    const last = this.state.questions.value?.[this.state.exercise.count - 1];
    return last && { ...this.state.exercise, start: last.index + last.length };
  }

  /** Once the question is answered: why the answer is right or wrong, or about any square pressed. */
  get feedback(): Reason | undefined {
    const [question, answer] = [this.question.value, this.answer.value];
    if (!question || !answer) return undefined;
    const queried = this.state.queried.value;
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
      this.state.queried.value = isAnswer ? undefined : square;
    } else if (question.required) {
      const others = this.state.picks.value.filter((other) => !isSameSquare(other, square));
      this.state.picks.value = isAmong(square, this.state.picks.value)
        ? others
        : [...others, square];
    } else {
      this.#settle([square]);
    }
  }

  /** Hands in the squares that are crossed out. */
  check(): void {
    if (this.state.picks.value.length > 0) this.#settle(this.state.picks.value);
  }

  /** Shows the answer, for no point. */
  pass(): void {
    this.#settle([]);
  }

  next(): void {
    if (!this.answer.value) return;
    const playback = this.#playback;
    const [done, next] = (this.state.questions.value ?? []).slice(this.state.place.value) as [
      SetQuestion,
      SetQuestion?,
    ];
    const index = next?.index ?? done.index + done.length;
    batch(() => {
      this.#turnTo(this.state.place.value + 1);
      playback.playTo(index, Math.max(INTERLUDE.speed, (index - done.index) / INTERLUDE.seconds));
    });
  }

  /** The same questions again, as a further attempt. */
  retry(): void {
    if (!this.isOver.value) return;
    this.#begin({ ...FIRST_ATTEMPT, number: this.state.attempt.value.number + 1 });
  }

  /** A question that the student left and then stepped past has been shown, as by "Show me". */
  #withoutWatched(attempt: Attempt): Attempt {
    const open = this.state.questions.peek()?.slice(attempt.answers.length) ?? [];
    const shown = open.filter(({ index }) => index < attempt.watched);
    if (shown.length > 0) {
      const earn = shown.length === 1 ? 'it earns' : 'they earn';
      this.#host.notify(
        `Since you left, the search has been played past ${counted(shown.length, 'question')}, so ${earn} no point.`,
      );
    }
    return { ...attempt, answers: [...attempt.answers, ...shown.map(() => [])] };
  }

  #begin(attempt: Attempt): void {
    const questions = this.state.questions.peek() ?? [];
    const place = Math.min(attempt.answers.length, questions.length);
    const question = questions[place] ?? questions.at(-1);
    this.#host.remember(attempt);
    batch(() => {
      this.state.attempt.value = attempt;
      this.#turnTo(place);
      if (question) this.#playback.goTo(question.index);
    });
  }

  #turnTo(place: number): void {
    this.state.place.value = place;
    this.state.picks.value = [];
    this.state.queried.value = undefined;
  }

  #settle(picks: Square[]): void {
    if (!this.question.value || this.answer.value) return;
    const attempt = this.state.attempt.value;
    this.state.attempt.value = { ...attempt, answers: [...attempt.answers, picks] };
    this.#host.remember(this.state.attempt.value);
    const { score } = this;
    if (score.answers.length === score.total) this.#host.onScore(score);
  }
}
