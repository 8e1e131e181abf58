import type { JSX } from 'preact';

export function Instructions(): JSX.Element {
  return (
    <details>
      <summary>How to play</summary>
      <dl class="instructions">
        <dt>Queens</dt>
        <dd>
          Tap to place or lift one, or drag her. She attacks along her row, column and diagonals,
          even across blocked squares.
        </dd>
        <dt>Crosses</dt>
        <dd>
          Your notes of where no queen can go. Right-click or press and hold for one, and swipe for
          many. Start a swipe on a cross to erase.
        </dd>
        <dt>Grades</dt>
        <dd>
          Easy: find a row or column with one free square. Medium: also cross out squares where a
          queen would leave a row or column with none. Hard: also follow up to four queens that she
          forces.
        </dd>
        <dt>Keys</dt>
        <dd>
          On the board, the arrows move, <kbd>Enter</kbd> taps, <kbd>Q</kbd> is a queen,{' '}
          <kbd>X</kbd> a cross and <kbd>H</kbd> a hint. <kbd>Ctrl+Z</kbd> undoes, and{' '}
          <kbd>Ctrl+Shift+Z</kbd> redoes.
        </dd>
      </dl>
    </details>
  );
}
