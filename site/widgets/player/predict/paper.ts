import type { Run } from '../run.ts';
import type { Wording } from '../search.ts';
import { askAttacker } from './attacking.ts';
import type { Exercise, Kind } from './exercise.ts';
import { type Episode, Moment } from './moment.ts';
import { askMove } from './moving.ts';
import { askPlacement } from './placing.ts';
import { askPruning } from './pruning.ts';
import type { Asker, Question } from './question.ts';
import { askRetreat } from './retreating.ts';

/** Questions are looked for in this many steps, and this many more for each that is wanted. */
const STEPS = { least: 2000, each: 200 };
/** How far to go for the kind that has been asked least. Less, if the search would run out. */
const PATIENCES = [200, 20, 0];

const ASKERS: Record<Kind, Asker> = {
  place: (moment) => (moment.search.method.isLocal ? askMove : askPlacement)(moment),
  attack: askAttacker,
  prune: askPruning,
  back: askRetreat,
};

export interface SetQuestion extends Question {
  kind: Kind;
  /** The step after which it is asked. */
  index: number;
}

function firstOf(
  episode: Episode,
  kinds: Kind[],
  from: number,
  to: number,
): SetQuestion | undefined {
  const last = Math.min(to, episode.start + episode.steps.length - 1);
  for (let index = from; index <= last; index++) {
    const moment = new Moment(episode, index);
    for (const kind of kinds) {
      const question = ASKERS[kind](moment);
      if (question) return { ...question, kind, index };
    }
  }
  return undefined;
}

/** Each begins where the one before is settled, so that no answer gives a later one away. */
function choose(episode: Episode, { count, kinds }: Exercise, patience: number): SetQuestion[] {
  const questions: SetQuestion[] = [];
  const timesAsked = (kind: Kind): number => questions.filter((it) => it.kind === kind).length;
  for (let from = episode.start; questions.length < count; ) {
    const wanted = [...kinds].sort((a, b) => timesAsked(a) - timesAsked(b));
    let next: SetQuestion | undefined;
    for (const kind of wanted) next ??= firstOf(episode, [kind], from, from + patience);
    next ??= firstOf(episode, wanted, from, Infinity);
    if (!next) break;
    questions.push(next);
    from = next.index + next.length;
  }
  return questions;
}

/** The questions of an exercise, the same every time: as many as it wants, if the search has them. */
export function questionsFor(
  { search, trace }: Run,
  exercise: Exercise,
  wording: () => Wording,
): SetQuestion[] {
  const { start, count } = exercise;
  if (trace.seek(start).index < start) return [];
  const latest = trace.previous();
  trace.seek(start);
  const steps = [latest, ...trace.nextBatch(STEPS.least + STEPS.each * count)];
  // The batch may have cut a jump short.
  if (trace.state.outcome === 'running') while (steps.at(-1)?.type === 'remove') steps.pop();
  const episode = { search, trace, start, steps, wording };
  let best: SetQuestion[] = [];
  for (const patience of PATIENCES) {
    const questions = choose(episode, exercise, patience);
    if (questions.length > best.length) best = questions;
    if (best.length === count) break;
  }
  return best;
}
