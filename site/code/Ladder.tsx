import type { JSX } from 'preact';
import { stores } from '../saved/stores.ts';
import { linkTo } from '../shell/address.ts';
import { Icon } from '../ui/Icon.tsx';
import { isSolved } from './desk.ts';
import { LADDER } from './exercises/index.ts';
import type { CodingExercise } from './judge/exercise.ts';
import type { Language } from './sandbox/job.ts';

export const exerciseLink = ({ name }: CodingExercise, language: Language): string =>
  linkTo('code', { exercise: name, language });

interface LadderProps {
  /** None, while answers are being checked. */
  current?: CodingExercise;
  language: Language;
}

export function Ladder({ current, language }: LadderProps): JSX.Element {
  const work = stores.programs.work.value;
  return (
    <nav class="ladder" aria-label="Exercises">
      <ol>
        {LADDER.map((exercise, index) => {
          const isDone = isSolved(work, exercise);
          return (
            <li key={exercise.name}>
              <a
                href={exerciseLink(exercise, language)}
                aria-current={exercise === current && 'page'}
                aria-label={isDone ? `${exercise.label}, solved` : undefined}
              >
                <span class={isDone ? 'rung solved' : 'rung'} aria-hidden="true">
                  {isDone ? <Icon name="check" /> : index + 1}
                </span>
                <span class="rung-name">{exercise.label}</span>
              </a>
            </li>
          );
        })}
      </ol>
      <a href={linkTo('code', { tab: 'check' })} aria-current={!current && 'page'}>
        Check my answer
      </a>
    </nav>
  );
}
