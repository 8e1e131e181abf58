import type { NormalBoard, Solution } from 'nqueens-wasm';
import { solutionOn } from '../shell/engine.ts';
import { counted } from '../ui/numbers.ts';
import { classOf, collectionOf, LARGEST_COLLECTION, numberOf } from './collection.ts';
import { streakOn, today } from './daily.ts';
import type { Game } from './game.ts';
import { merged, NO_PROGRESS, type Progress, rankingOf } from './progress.ts';
import { clockText } from './sentences.ts';

/** The solution on a solved board, if it is one for the collection. */
export function collectable(game: Game, solved: NormalBoard): Solution | undefined {
  if (game.mode !== 'classic' || game.size > LARGEST_COLLECTION) return undefined;
  return solutionOn(solved);
}

export function withWin(progress: Progress, game: Game, solved: NormalBoard): Progress {
  const solution = collectable(game, solved);
  return merged(progress, {
    ...NO_PROGRESS,
    best: game.isRanked ? { [rankingOf(game)]: game.milliseconds } : {},
    days: game.date ? [game.date] : [],
    found: solution ? { [game.size]: [numberOf(solution)] } : {},
  });
}

const AFTER_GRADE = {
  easy: 'That was an easy puzzle. A medium one asks you to look a move ahead.',
  medium: 'That was a medium puzzle. A hard one asks you to follow a chain of queens.',
  hard: 'That was a hard puzzle, the top grade.',
};

export function winSentence(progress: Progress, game: Game, solved: NormalBoard): string {
  const isBest = progress.best[rankingOf(game)] === game.milliseconds;
  const time = ` in ${clockText(game.milliseconds)}${isBest ? ', your best time' : ''}`;
  const opening = `Solved${game.isRanked ? time : ''}.`;
  if (game.date === today.value) {
    const streak = counted(streakOn(game.date, progress.days), 'day');
    return `${opening} Your streak is ${streak}. There is a new daily puzzle tomorrow.`;
  }
  if (game.grade) return `${opening} ${AFTER_GRADE[game.grade]}`;
  const solution = collectable(game, solved);
  if (!solution) return opening;
  const { solutionCount, classCount, finds } = collectionOf(game.size, progress.found[game.size]);
  return (
    `${opening} This is solution ${numberOf(solution)} of ${solutionCount}, in symmetry class ` +
    `${classOf(solution)}. Your collection: ${finds.length} of the ${classCount} found.`
  );
}
