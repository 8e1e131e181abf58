import type { Queens, Solution } from 'nqueens-wasm';
import { dayKey, dayName, stillCounts, today } from '../saved/games/daily.ts';
import { merged } from '../saved/games/merge.ts';
import { NO_PROGRESS, type Progress, rankingOf, streakOn } from '../saved/games/progress.ts';
import { idOf, puzzleRulesFor, rulesIn, type SavedGame } from '../saved/games/saved-game.ts';
import { counted } from '../ui/numbers.ts';
import { collectionOf, LARGEST_COLLECTION, numberOf } from './collection.ts';

export const isCollected = ({ mode, size }: SavedGame): boolean =>
  mode === 'classic' && size <= LARGEST_COLLECTION;

export function withWin(
  engine: Queens,
  progress: Progress,
  game: SavedGame,
  solution: Solution,
  date: string,
): Progress {
  return merged(progress, {
    ...NO_PROGRESS,
    best: game.isRanked && game.mode !== 'shared' ? { [rankingOf(game)]: game.milliseconds } : {},
    days: game.date && stillCounts(game.date, date) ? [idOf(game)] : [],
    found: isCollected(game) ? { [game.size]: [numberOf(engine, solution)] } : {},
  });
}

const AFTER_GRADE = {
  classic: {
    easy: 'That was an easy puzzle. A medium one asks you to look a move ahead.',
    medium: 'That was a medium puzzle. A hard one asks you to follow a chain of queens.',
    hard: 'That was a hard puzzle, the top grade.',
  },
  regions: {
    easy: 'That was an easy puzzle. A medium one asks you to look at several regions at once.',
    medium: 'That was a medium puzzle. A hard one asks for larger groups, or a chain of queens.',
    hard: 'That was a hard puzzle, the top grade.',
  },
};

function afterDaily(progress: Progress, game: SavedGame, date: string): string {
  const rules = rulesIn(game);
  const streak = counted(streakOn(progress, rules, today.value), 'day');
  const next = progress.days.includes(dayKey(rules, today.value))
    ? 'The next daily puzzle comes at midnight.'
    : "Today's puzzle is ready.";
  if (date === today.value) return `Your streak is ${streak}. ${next}`;
  return progress.days.includes(idOf(game))
    ? `It counts for ${dayName(date)}, and your streak is ${streak}. ${next}`
    : `The puzzle of ${dayName(date)} no longer counts for a streak. ${next}`;
}

export function afterWin(
  engine: Queens,
  progress: Progress,
  game: SavedGame,
  solution: Solution,
): string {
  if (game.date) return afterDaily(progress, game, game.date);
  if (game.grade) return AFTER_GRADE[puzzleRulesFor(game)][game.grade];
  if (!isCollected(game)) return '';
  const { solutionCount, classCount, finds } = collectionOf(
    engine,
    game.size,
    progress.found[game.size],
  );
  return (
    `This is solution ${numberOf(engine, solution)} of ${solutionCount}. Turns and mirrors aside, ` +
    `they make ${counted(classCount, 'pattern')}, and you have found ${finds.length}.`
  );
}
