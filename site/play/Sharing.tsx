import type { Difficulty, NormalBoard, Solution } from 'nqueens-wasm';
import { type JSX, render } from 'preact';
import { useEffect } from 'preact/hooks';
import { linkTo } from '../shell/address.ts';
import { engine } from '../shell/engine.ts';
import { boardParams } from '../shell/params.ts';
import { CopyButton } from '../ui/CopyButton.tsx';
import { Icon } from '../ui/Icon.tsx';
import { clamp, range } from '../ui/numbers.ts';
import { Picture, UNIT } from '../widgets/board/Picture.tsx';
import { isSameSquare, squaresOf } from '../widgets/board/squares.ts';
import { boardOf, type Game, PUZZLE_SIZES } from './game.ts';
import type { Table } from './table.ts';
import './worksheet.css';

const PUZZLES_ON_A_SHEET = 6;

interface Sheet {
  size: number;
  grade: Difficulty;
  puzzles: (NormalBoard & { solution: Solution })[];
}

const kindFor = ({ size, grade = 'easy' }: Game): Omit<Sheet, 'puzzles'> => ({
  size: clamp(size, PUZZLE_SIZES.least, PUZZLE_SIZES.most),
  grade,
});

/** The puzzle on the screen, if there is one, and new ones like it. */
function sheetFor(game: Game): Sheet {
  const { size, grade } = kindFor(game);
  const puzzles: Sheet['puzzles'] = [];
  if (game.grade && game.size === size) {
    const [solution] = engine.solutions(boardOf(game));
    if (solution) puzzles.push({ ...boardOf(game), solution });
  }
  for (let tries = 0; puzzles.length < PUZZLES_ON_A_SHEET; tries++) {
    const puzzle = engine.puzzle({ size, difficulty: grade });
    // The smallest boards have too few solutions for each puzzle to have its own.
    const faceOf = (it: Sheet['puzzles'][number]): string =>
      JSON.stringify(tries < 30 ? it.solution : [it.queens, it.blocked]);
    if (!puzzles.some((other) => faceOf(other) === faceOf(puzzle))) puzzles.push(puzzle);
  }
  return { size, grade, puzzles };
}

/** Lines between the squares, as a printer may leave out pale shades. */
const ruling = (size: number): string =>
  range(1, size - 1)
    .map((line) => `M0 ${line * UNIT}h${size * UNIT}M${line * UNIT} 0v${size * UNIT}`)
    .join('');

function Page({ sheet, hasAnswers }: { sheet: Sheet; hasAnswers: boolean }): JSX.Element {
  const { size, grade, puzzles } = sheet;
  return (
    <section>
      <h2>
        {hasAnswers ? 'Answers' : 'Queens puzzles'}: {size} × {size}, {grade}
      </h2>
      {!hasAnswers && (
        <p>
          Fill each board with {size} queens, counting any that are given, so that no two share a
          row, column or diagonal. Solid squares stay empty, but queens attack across them. Each
          puzzle has one solution, and needs no guessing.
        </p>
      )}
      <ol>
        {puzzles.map(({ queens: given, blocked, solution }) => {
          const queens = (hasAnswers ? squaresOf(solution) : given).map((queen) => ({
            ...queen,
            isGiven: given.some((other) => isSameSquare(other, queen)),
          }));
          return (
            <li key={JSON.stringify([given, blocked])}>
              <Picture scene={{ size, queens, blocked }}>
                <path class="ruling" d={ruling(size)} />
              </Picture>
            </li>
          );
        })}
      </ol>
    </section>
  );
}

/** Rendered by hand, as the browser prints as soon as `beforeprint` returns. */
function useWorksheet(table: Table): void {
  useEffect(() => {
    const paper = document.body.appendChild(document.createElement('div'));
    paper.className = 'worksheet';
    function fill(): void {
      const sheet = sheetFor(table.game.peek());
      render(
        [
          <Page key="puzzles" sheet={sheet} hasAnswers={false} />,
          <Page key="answers" sheet={sheet} hasAnswers />,
        ],
        paper,
      );
    }
    addEventListener('beforeprint', fill);
    return () => {
      removeEventListener('beforeprint', fill);
      render(null, paper);
      paper.remove();
    };
  }, [table]);
}

export function Sharing({ table }: { table: Table }): JSX.Element {
  useWorksheet(table);
  const game = table.game.value;
  const { size, grade } = kindFor(game);
  const link = new URL(linkTo('play', boardParams(boardOf(game))), location.href).href;
  return (
    <details>
      <summary>Share and print</summary>
      <div class="stack">
        <div class="cluster share">
          <input
            readOnly
            aria-label="Link to this board"
            value={link}
            onFocus={(event) => event.currentTarget.select()}
          />
          <CopyButton label="Copy link" text={() => link} />
        </div>
        <div class="cluster share">
          <p class="note">
            {PUZZLES_ON_A_SHEET} {grade} puzzles of {size} × {size}, with the answers on a second
            page.
          </p>
          <button type="button" onClick={() => print()}>
            <Icon name="print" />
            Print worksheet
          </button>
        </div>
      </div>
    </details>
  );
}
