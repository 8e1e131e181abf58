import type { JSX } from 'preact';
import { queenPath } from '../../../bindings/teaching/index.ts';

/** In a square of side 100. */
export const QUEEN_PATH = queenPath();

export function QueenIcon(): JSX.Element {
  return (
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <path d={QUEEN_PATH} />
    </svg>
  );
}
