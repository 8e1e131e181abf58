import { chessName, type Queens } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { listed } from '../../../bindings/teaching/index.ts';
import { letters } from '../../shell/storage.ts';
import { useListeners } from '../../ui/events.ts';
import { GameBoard } from '../../widgets/game/GameBoard.tsx';
import { inMemory } from '../../widgets/game/keeper.ts';
import { onHistoryKey } from '../../widgets/game/keys.ts';
import { newRecord } from '../../widgets/game/record.ts';
import { newSettings } from '../../widgets/game/settings.ts';
import { Table } from '../../widgets/game/table.ts';
import { guideFor, LESSON_BOARD, STEPS } from './steps.ts';
import './lesson.css';

/** It stands in for the game, whose clock therefore waits. */
export function Lesson({ engine, onEnd }: { engine: Queens; onEnd(): void }): JSX.Element {
  const [table] = useState(
    () =>
      new Table(engine, inMemory(newRecord(LESSON_BOARD)), {
        settings: { ...newSettings(), letters },
      }),
  );
  // Before Play hears the key, and undoes a move of the game that is out of sight.
  useListeners((options) => {
    addEventListener('keydown', (event) => onHistoryKey(table, event), {
      ...options,
      capture: true,
    });
  }, []);
  const guide = guideFor(table.state.value);
  const isDone = guide.done === STEPS.length;
  const names = guide.squares.map((square) => chessName(square, LESSON_BOARD.size));
  return (
    <section class="first-lesson">
      <header>
        <h1>How to play Regions</h1>
        <progress aria-label="Steps done" max={STEPS.length} value={guide.done} />
      </header>
      <GameBoard table={table} guide={guide} />
      <p role="status">
        <span class="visually-hidden">{table.words.value.move}</span>
        {table.coach.stage.value?.sentence ?? guide.sentence}
        {names.length > 0 && <span class="visually-hidden"> That is {listed(names)}.</span>}
      </p>
      <p class="note keys">
        With a keyboard, the arrows move, <kbd>Q</kbd> is a queen and <kbd>X</kbd> a cross.
      </p>
      <button type="button" class={isDone ? 'primary' : undefined} onClick={onEnd}>
        {isDone ? 'Play the puzzle' : 'Skip'}
      </button>
    </section>
  );
}
