import type { Tuning } from '../api/search.ts';

/** Each number that tunes a local search, and whether it is a whole one. */
export const IS_WHOLE: Record<keyof Tuning, boolean> = {
  attempts: true,
  sideways: true,
  temperature: false,
  cooling: false,
  population: true,
  mutation: false,
};

export const TUNING = Object.keys(IS_WHOLE) as (keyof Tuning)[];

/** The options of `steps` that only some local searches take. */
export const LOCAL_OPTIONS = ['start' as const, ...TUNING];
