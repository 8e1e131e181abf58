import type { Rules } from 'nqueens-wasm';

export const RULE_SETS: Record<Rules, { title: string; summary: string }> = {
  classic: { title: 'Classic', summary: 'Queens attack along rows, columns and diagonals.' },
  torus: {
    title: 'Torus',
    summary:
      'A diagonal that leaves by one edge comes back in at the opposite one. Sizes that 2 or 3 divides have no solution.',
  },
  superqueens: {
    title: 'Superqueens',
    summary: 'Queens also attack as knights do. Sizes 2 to 9 have no solution.',
  },
  regions: {
    title: 'Regions',
    summary: 'Each row, column and region gets one queen, and no two touch, even at a corner.',
  },
};

export const RULE_NAMES = Object.keys(RULE_SETS) as Rules[];

/** The rules that any board can be given. */
export const CHOOSABLE_RULES = RULE_NAMES.filter((rules) => rules !== 'regions');
