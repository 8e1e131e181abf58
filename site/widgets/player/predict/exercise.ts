import type { SearchMethod } from '../methods.ts';

/** The kinds of question, by their names in an address. */
export const KINDS = {
  place: 'Where a queen goes',
  attack: 'Which queen attacks',
  prune: 'Which squares are pruned',
  back: 'Where it goes back to',
} as const;

export type Kind = keyof typeof KINDS;

export const USUAL_COUNT = 10;
export const MOST_QUESTIONS = 50;

/** With a search, this decides every question. */
export interface Exercise {
  /** The step that the questions begin at. */
  start: number;
  count: number;
  kinds: Kind[];
}

export function kindsFor({ isLocal, looksAhead }: SearchMethod): Kind[] {
  if (isLocal) return ['place', 'attack'];
  return looksAhead ? ['place', 'attack', 'prune', 'back'] : ['place', 'attack', 'back'];
}
