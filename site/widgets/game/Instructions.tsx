import type { Rules } from 'nqueens-wasm';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { rulesOf } from '../board/boards.ts';
import type { Table } from './table.ts';

const ALONG_LINES = 'She attacks along her row, column and diagonals, even across blocked squares.';

const ATTACKS: Record<Rules, string> = {
  classic: ALONG_LINES,
  torus: `${ALONG_LINES} A diagonal that leaves one edge comes back at the opposite one.`,
  superqueens: `${ALONG_LINES} She also attacks as a knight does.`,
  regions:
    'She attacks her row, her column, her whole region and the squares that touch her, even at a corner, but not the rest of a diagonal.',
};

const GRADES =
  'Easy: find a row or column with one free square. Medium: also cross out squares where a queen would leave a row or column with none. Hard: also follow up to four queens that she forces.';

const REGION_GRADES =
  'Easy: find a row, column or region with one free square, and cross out squares where a queen would leave one with none. Medium: also notice, say, two regions that fit within two rows, and cross out the rest of those rows. Hard: also larger groups, and up to four queens that one queen forces.';

interface InstructionsProps {
  table: Table;
  children?: ComponentChildren;
}

export function Instructions({ table, children }: InstructionsProps): JSX.Element {
  const rules = rulesOf(table.board);
  const hasRegions = rules === 'regions';
  function setReading(isReading: boolean): void {
    table.isReading.value = isReading;
  }
  useLayoutEffect(() => () => setReading(false), [table]);
  return (
    <details onToggle={({ currentTarget }) => setReading(currentTarget.open)}>
      <summary>How to play</summary>
      <dl class="instructions">
        <dt>Queens</dt>
        <dd>
          {hasRegions
            ? 'Tap a square twice to place one. Tap her to lift her, or drag her.'
            : 'Tap to place or lift one, or drag her.'}{' '}
          {ATTACKS[rules]}
        </dd>
        <dt>Crosses</dt>
        <dd>
          Your notes of where no queen can go. For one, {hasRegions && 'tap once, '}right-click with
          a mouse, or press and hold with a finger. Swipe for many, and start a swipe on a cross to
          erase. A square is free if it is not crossed out, blocked or attacked.
        </dd>
        <dt>Grades</dt>
        <dd>{hasRegions ? REGION_GRADES : GRADES}</dd>
        <dt>Keys</dt>
        <dd>
          On the board, the arrows move, <kbd>Enter</kbd> taps, <kbd>Q</kbd> is a queen,{' '}
          <kbd>X</kbd> a cross and <kbd>H</kbd> a hint. <kbd>Ctrl+Z</kbd> undoes, and{' '}
          <kbd>Ctrl+Shift+Z</kbd> redoes.
        </dd>
      </dl>
      {children}
    </details>
  );
}
