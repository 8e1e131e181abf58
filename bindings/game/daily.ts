import type { Puzzle, PuzzleOptions, RegionsPuzzle } from '../module/api/puzzle.ts';
import type { Queens } from '../module/api/queens.ts';
import { choice, describe, optionsOf, refuse } from '../module/input/values.ts';
import { motifOn } from './rota.ts';

export interface DailyOptions {
  /** `'regions'` by default. */
  rules?: 'classic' | 'regions';
  /** Rejects with the signal's reason. */
  signal?: AbortSignal;
}

/** From Sunday. The week starts gently on Monday, and is hardest at its end. */
const WEEKS = {
  classic: [
    [10, 'hard'],
    [8, 'easy'],
    [10, 'easy'],
    [8, 'medium'],
    [9, 'medium'],
    [10, 'medium'],
    [8, 'hard'],
  ],
  regions: [
    [9, 'hard'],
    [7, 'easy'],
    [8, 'easy'],
    [9, 'easy'],
    [8, 'medium'],
    [9, 'medium'],
    [10, 'medium'],
  ],
} as const;

/** Reckoned in UTC, so that the machine's own time zone plays no part. */
function dayOf(date: unknown): Date {
  if (typeof date === 'string' && /^\d{4}-\d\d-\d\d$/.test(date)) {
    const day = new Date(date);
    // The 31st of a short month would pass for a day of the next.
    if (day.getUTCDate() === Number(date.slice(-2))) return day;
  }
  return refuse(
    `The date must be a day of the calendar, written as '2031-03-09', not ${describe(date)}.`,
  );
}

/**
 * The options of `puzzle` that make a date's puzzle. They tell its size, its grade and, with
 * regions, its motif, without making it.
 *
 * @example
 * dailyOptions('2031-03-09').difficulty; // 'hard'
 */
export function dailyOptions(
  date: string,
  options?: Pick<DailyOptions, 'rules'>,
): Required<Omit<PuzzleOptions, 'style' | 'motif'>> & Pick<PuzzleOptions, 'motif'> {
  const given = optionsOf(options, 'dailyOptions', ['rules']);
  const rules = choice(given.rules, 'rules', ['regions', 'classic'] as const);
  const day = dayOf(date);
  const [size, difficulty] = WEEKS[rules][day.getUTCDay()] ?? WEEKS[rules][0];
  const seed = Number(date.replaceAll('-', ''));
  return { rules, size, difficulty, seed, ...(rules === 'regions' && { motif: motifOn(day) }) };
}

/**
 * The puzzle that the site shows on a date.
 *
 * @example
 * (await daily(queens, '2031-03-09')).size; // 9
 */
export function daily(
  queens: Queens,
  date: string,
  options?: DailyOptions & { rules?: 'regions' },
): Promise<RegionsPuzzle>;
export function daily(queens: Queens, date: string, options?: DailyOptions): Promise<Puzzle>;
export async function daily(
  queens: Queens,
  date: string,
  options: DailyOptions = {},
): Promise<Puzzle> {
  optionsOf(options, 'daily', ['rules', 'signal']);
  const { rules, signal } = options;
  return queens.generate({ ...dailyOptions(date, { rules }), signal });
}
