// Which of a player's times can be compared, and what is usual among them.
import type { Result } from '../saved/games/results.ts';
import type { Forfeit } from '../widgets/game/record.ts';

/** A hint is part of working a puzzle out, and knowing its answer is not. */
export const spoilsTime = (forfeit: Forfeit): boolean => forfeit !== 'hint' && forfeit !== 'check';

export const isFair = (result: Result): result is Result & { milliseconds: number } =>
  result.milliseconds !== undefined && !result.forfeits?.some(spoilsTime);

export interface Usual {
  count: number;
  /** The median, which one forgotten tab cannot spoil. */
  milliseconds: number;
}

export function usualOf(results: readonly Result[]): Usual | undefined {
  const times = results.filter(isFair).map((it) => it.milliseconds);
  const count = times.sort((a, b) => a - b).length;
  const [lower, upper] = [times[(count - 1) >> 1], times[count >> 1]];
  if (lower === undefined || upper === undefined) return undefined;
  return { count, milliseconds: (lower + upper) / 2 };
}
