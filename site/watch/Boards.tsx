import type { Square } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { counted } from '../ui/numbers.ts';
import { Board } from '../widgets/board/Board.tsx';
import { Legend } from '../widgets/board/Legend.tsx';
import { AttackerCounts } from './AttackerCounts.tsx';
import type { Lesson } from './lesson.ts';
import { lineOf } from './lines.ts';
import type { Run } from './run.ts';
import { sceneFor, showsAttacked } from './scene.ts';
import { sentenceFor } from './sentence.ts';
import { naming, withSquareCycled } from './settings.ts';

interface RunProps {
  lesson: Lesson;
  run: Run;
}

/** Hiding it leaves it for screen readers. Only the first search's is read aloud. */
export function Sentence({ lesson, run }: RunProps): JSX.Element {
  const isFirst = run === lesson.player.run;
  return (
    <p
      class={lesson.shows('sentence') ? 'sentence' : 'visually-hidden'}
      role={isFirst ? 'status' : undefined}
      aria-live={isFirst && !lesson.player.isFasterThan(1) ? 'polite' : 'off'}
    >
      {sentenceFor(run.frame.value, run.settings, naming.value)}
    </p>
  );
}

function RunBoard({ lesson, run, label }: RunProps & { label: string }): JSX.Element {
  const { player } = lesson;
  const { settings } = run;
  const frame = run.frame.value;
  const { state, step } = frame;
  const setUp = (square: Square): void =>
    lesson.change({ board: withSquareCycled(settings.board, square) });
  const line = step?.type === 'try' ? lineOf(step, settings.order) : undefined;
  const showsAll = lesson.shows('conflicts');
  return (
    <Board
      scene={sceneFor(frame, settings)}
      label={label}
      naming={naming.value}
      isRushing={player.isFasterThan(15)}
      onPress={player.isAtStart.value && !player.isMoving.value ? setUp : undefined}
    >
      {state.attackers && step && state.outcome !== 'solved' && (showsAll || line) && (
        <AttackerCounts attackers={state.attackers} line={showsAll ? undefined : line} />
      )}
    </Board>
  );
}

function WorkSoFar({ run }: { run: Run }): JSX.Element {
  const { checks, counts } = run.frame.value.state;
  return (
    <p class="note work-so-far">
      <span>{counted(checks, 'pair check')}</span>
      <span>{counted(counts.solution, 'solution')}</span>
    </p>
  );
}

export function Boards({ lesson }: { lesson: Lesson }): JSX.Element {
  const runs = lesson.player.runs.value;
  const { board, rival } = lesson.settings;
  return (
    <div class="boards">
      {rival ? (
        <div class="pair">
          {runs.map((run, side) => (
            <div key={side} class="side">
              <h2>{run.settings.method.card.title}</h2>
              <RunBoard
                lesson={lesson}
                run={run}
                label={side ? 'The second board' : 'The first board'}
              />
              <WorkSoFar run={run} />
              <Sentence lesson={lesson} run={run} />
            </div>
          ))}
        </div>
      ) : (
        <RunBoard lesson={lesson} run={runs[0]} label="The search's board" />
      )}
      <Legend
        entries={[
          'trying',
          'newest',
          runs.some((run) => showsAttacked(run.settings)) && 'attacked',
          'clash',
          board.queens.length > 0 && 'given',
          board.blocked.length > 0 && 'blocked',
        ]}
      />
    </div>
  );
}
