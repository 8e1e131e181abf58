import type { JSX } from 'preact';

/** In a square of side 100: the crown, its four pearls and the base. */
export const QUEEN_PATH =
  'M29 70 19 33l17 17 3-25 11 22 11-22 3 25 17-17-10 37z' +
  'M19 25a5 5 0 1 1-.1 0zM39 16a5 5 0 1 1-.1 0zM61 16a5 5 0 1 1-.1 0zM81 25a5 5 0 1 1-.1 0z' +
  'M30 75h40a4.5 4.5 0 0 1 0 9H30a4.5 4.5 0 0 1 0-9z';

export function QueenIcon(): JSX.Element {
  return (
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <path d={QUEEN_PATH} />
    </svg>
  );
}
