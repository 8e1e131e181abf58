import { useSignal } from '@preact/signals';
import { type JSX, render } from 'preact';
import { useRef } from 'preact/hooks';
import { isAmong, squaresOf } from '../../bindings/teaching/index.ts';
import type { SavedGame } from '../saved/games/saved-game.ts';
import { useListeners } from '../ui/events.ts';
import { Icon } from '../ui/Icon.tsx';
import { notify } from '../ui/notify.ts';
import { range } from '../ui/numbers.ts';
import { boardId } from '../widgets/board/codec.ts';
import { Picture } from '../widgets/board/Picture.tsx';
import { sceneOf } from '../widgets/board/scene.ts';
import { UNIT } from '../widgets/board/units.ts';
import { refusalOf, useEngine } from '../widgets/engine.ts';
import {
  filled,
  isFull,
  newSheet,
  nextDraw,
  PUZZLES_ON_A_SHEET,
  type Sheet,
  withDraw,
} from './sheet.ts';
import './worksheet.css';

const TASKS = {
  classic:
    'counting any that are given, so that no two share a row, column or diagonal. Solid squares stay empty, but queens attack across them.',
  regions:
    'one in each row, each column and each outlined region. No two may touch, even at a corner.',
};

/** Lines between the squares, as a printer may leave out pale shades. */
const ruling = (size: number): string =>
  range(1, size - 1)
    .map((line) => `M0 ${line * UNIT}h${size * UNIT}M${line * UNIT} 0v${size * UNIT}`)
    .join('');

function Page({ sheet, hasAnswers }: { sheet: Sheet; hasAnswers: boolean }): JSX.Element {
  const { rules, size, grade, number, puzzles } = sheet;
  const title = rules === 'regions' ? 'Regions puzzles' : 'Queens puzzles';
  return (
    <section>
      <h2>
        {hasAnswers ? 'Answers' : title}: {size} × {size}, {grade}, sheet {number}
      </h2>
      {!hasAnswers && (
        <p>
          Fill each board with {size} queens, {TASKS[rules]} Each puzzle has one solution, and needs
          no guessing.
        </p>
      )}
      <ol>
        {puzzles.map((puzzle) => {
          const queens = (hasAnswers ? squaresOf(puzzle.solution) : puzzle.queens).map((queen) => ({
            ...queen,
            isGiven: isAmong(queen, puzzle.queens),
          }));
          return (
            <li key={boardId(puzzle)}>
              <Picture scene={{ ...sceneOf(puzzle), queens }}>
                {!puzzle.regions && <path class="ruling" d={ruling(size)} />}
              </Picture>
            </li>
          );
        })}
      </ol>
    </section>
  );
}

/** Printing the page prints its worksheet. Give it the game's id as its key. */
export function Worksheet({ game }: { game: SavedGame }): JSX.Element {
  const engine = useEngine();
  const sheet = useSignal<Sheet | undefined>(undefined);
  const making = useRef(new AbortController());
  const isMaking = useSignal(false);
  const soFar = (): Sheet => sheet.peek() ?? newSheet(engine, game);

  useListeners((options) => {
    const paper = document.body.appendChild(document.createElement('div'));
    paper.className = 'worksheet';
    // The browser prints as soon as this returns, so its own command has to wait for the puzzles.
    function fill(): void {
      let made = soFar();
      while (!isFull(made)) made = withDraw(made, engine.puzzle(nextDraw(made)));
      sheet.value = made;
      const pages = [false, true].map((it) => <Page key={it} sheet={made} hasAnswers={it} />);
      render(pages, paper);
    }
    addEventListener('beforeprint', fill, options);
    options.signal.addEventListener('abort', () => {
      making.current.abort();
      render(null, paper);
      paper.remove();
    });
  }, []);

  async function makeAndPrint(): Promise<void> {
    making.current = new AbortController();
    const { signal } = making.current;
    isMaking.value = true;
    try {
      await filled(
        soFar(),
        (options) => engine.generate({ ...options, signal }),
        (made) => {
          sheet.value = made;
        },
      );
      print();
    } catch (error) {
      if (!signal.aborted) notify(refusalOf(error));
    } finally {
      isMaking.value = false;
    }
  }

  const next = Math.min((sheet.value?.puzzles.length ?? 0) + 1, PUZZLES_ON_A_SHEET);
  return (
    <div class="cluster share">
      <p class="note" aria-live="polite">
        {isMaking.value
          ? `Making puzzle ${next} of ${PUZZLES_ON_A_SHEET}…`
          : `${PUZZLES_ON_A_SHEET} puzzles, with the answers on a second page. The same board always gives the same sheet.`}
      </p>
      <button
        type="button"
        onClick={({ detail }) => {
          if (!isMaking.value) void makeAndPrint();
          else if (detail < 2) making.current.abort();
        }}
      >
        <Icon name={isMaking.value ? 'close' : 'print'} />
        {isMaking.value ? 'Cancel' : 'Print worksheet'}
      </button>
    </div>
  );
}
