import type { Board, Queens, Square } from 'nqueens-wasm';
import type { Params } from '../../shell/address.ts';
import type { Scene } from '../../widgets/board/scene.ts';
import type { Argument, Language } from '../sandbox/job.ts';
import type { Plain } from '../sandbox/value.ts';
import type { Cause } from './causes.ts';

/** One call of the learner's function. */
export interface Case {
  args: Argument[];
  /** What the arguments stand for. */
  board: Board;
  square?: Square;
}

/** A call, and what came of it. */
export interface Sample extends Case {
  value: Plain;
  printed: string;
  /** The value was a list too long to keep whole. */
  isCut?: boolean;
}

export interface Figure {
  scene: Scene;
  caption: string;
}

export interface Finding {
  isRight: boolean;
  text: string;
  figure?: Figure;
}

export interface Judge {
  /** A right answer. */
  answer(engine: Queens, test: Case): Argument;
  check(engine: Queens, sample: Sample): Finding;
  /** What the samples give evidence of. Some are wrong, and no call has seen what another left. */
  causes(engine: Queens, all: Sample[], wrong: Sample[]): Cause[];
}

/** In its words, what stands between backticks is code, and `None` is whatever the language has. */
export interface CodingExercise {
  /** In addresses and saves. */
  name: string;
  /** On the ladder. */
  label: string;
  title: string;
  task: string[];
  /** The names that the function may have. */
  entry: string[];
  /** Submit goes up to `judged`, and Run to `most`. */
  sizes: { least: number; usual: number; judged: number; most: number };
  cases(engine: Queens, size: number): Case[];
  examples(engine: Queens): Case[];
  judge: Judge;
  /** A word on a program that passed, if its text calls for one. */
  remark?(code: string): string | undefined;
  /** It is also timed, at this size and against this program. */
  race?: Record<Language, { size: number; code: string }>;
  starter: Record<Language, string>;
  hints: string[];
  solution: Record<Language, string>;
  complexity: string;
  /** The search in Watch that is the same as the solution. */
  watch(engine: Queens): Params;
}

export const emptyBoardCase = (size: number): Case => ({ args: [size], board: { size } });

export const firstCase = (engine: Queens, { cases }: CodingExercise, size: number): Case =>
  cases(engine, size)[0] as Case;
