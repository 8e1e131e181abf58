// Everything about a player that can change. It has no DOM in it. Player changes the search and the
// panels, Playback the step on show, and Quiz the answers.
import { type Signal, signal } from '@preact/signals';
import type { Queens, Square } from 'nqueens-wasm';
import type { Frame, Naming } from 'nqueens-wasm/words';
import type { ListingLanguage } from '../../listings/program.ts';
import type { TransportState } from '../../ui/transport.ts';
import type { Goal, Stride } from './goal.ts';
import { type PanelName, USUAL_PANELS } from './panels/names.ts';
import { type Attempt, exerciseKey, FIRST_ATTEMPT } from './predict/attempts.ts';
import type { Exercise } from './predict/exercise.ts';
import type { SetQuestion } from './predict/paper.ts';
import { Run } from './run.ts';
import { ListedSearch } from './search.ts';
import type { Setting, Settings } from './settings.ts';
import type { RunKind } from './trials.ts';

/** Steps a second. */
export const SPEEDS = [0.5, 1, 2, 4, 8, 15, 30, 60, 150, 500, 2e3, 1e4, 1e5, 1e6, 1e7];

export const USUAL_SPEED = 8;

export interface Target {
  goal: Goal;
  /** The run whose steps the goal counts. */
  run: Run;
}

/** A goal that has been asked for and is not reached yet. */
export interface Journey extends Target {
  /** It ends at one of these instead, if that comes sooner. */
  others: Target[];
  startAmount: number;
  startTime: number;
}

export interface QuizState {
  exercise: Exercise;
  /** What its answers are kept under, among those on the same search. */
  key: string;
  /** Unknown until the search has got to the start. */
  questions: Signal<SetQuestion[] | undefined>;
  /** The place of the question in hand. After the last, it is their number. */
  place: Signal<number>;
  attempt: Signal<Attempt>;
  /** The squares crossed out so far, for a question that takes several. */
  picks: Signal<Square[]>;
  /** The square whose reason has been asked for since the answer. */
  queried: Signal<Square | undefined>;
}

/** The viewer's tastes, which a host may keep from one player to the next. */
export interface Tastes {
  speed: Signal<number>;
  stride: Signal<Stride>;
  naming: Signal<Naming>;
  language: Signal<ListingLanguage>;
  letters: Signal<'off' | 'on'>;
}

export interface PlayerState extends TransportState, Tastes {
  /** What is searched, and how. */
  settings: Signal<Settings>;
  /** The search and then its rival, each with its step on show. */
  runs: Signal<[Run, ...Run[]]>;
  journey: Signal<Journey | undefined>;
  /** Playing pauses when it first gets to this step. */
  stop: number | undefined;
  /** Stands in for the viewer's speed until the next pause. */
  passingSpeed: Signal<number | undefined>;
  panels: Signal<PanelName[]>;
  /** The second setting of "1,000 runs". */
  versus: Signal<Setting | undefined>;
  runKind: Signal<RunKind>;
  isListingKeys: Signal<boolean>;
  /** Stands in for the sentence of one step. */
  caption: Signal<{ index: number; text: string } | undefined>;
  /** The exercise being done. While there is one, it alone moves the search. */
  quiz: Signal<QuizState | undefined>;
  /** The search and the exercise that a link or a page has set, as text. */
  setKey: string | undefined;
  /** An exercise that was left unfinished, and where. */
  left: { exercise: Exercise; frame: Frame } | undefined;
}

export const runsFor = (engine: Queens, settings: Settings): [Run, ...Run[]] =>
  [settings.algorithm, settings.rival].flatMap((algorithm) =>
    algorithm ? new Run(new ListedSearch(engine, { ...settings, algorithm })) : [],
  ) as [Run, ...Run[]];

export const newState = (
  engine: Queens,
  settings: Settings,
  kept: Partial<Tastes>,
): PlayerState => ({
  speed: kept.speed ?? signal(USUAL_SPEED),
  stride: kept.stride ?? signal('step'),
  naming: kept.naming ?? signal('chess'),
  language: kept.language ?? signal('Python'),
  letters: kept.letters ?? signal('off'),
  settings: signal(settings),
  runs: signal(runsFor(engine, settings)),
  direction: signal(0),
  journey: signal(undefined),
  stop: undefined,
  passingSpeed: signal(undefined),
  panels: signal(USUAL_PANELS),
  versus: signal(undefined),
  runKind: signal('attempt'),
  isListingKeys: signal(false),
  caption: signal(undefined),
  quiz: signal(undefined),
  setKey: undefined,
  left: undefined,
});

export const newQuizState = (exercise: Exercise, settings: Settings): QuizState => ({
  exercise,
  key: exerciseKey(settings, exercise),
  questions: signal(undefined),
  place: signal(0),
  attempt: signal(FIRST_ATTEMPT),
  picks: signal([]),
  queried: signal(undefined),
});
