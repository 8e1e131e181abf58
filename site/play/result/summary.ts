// What is said of a win: on its card, to a screen reader, and to the player's friends.
import type { Queens, Solution } from 'nqueens-wasm';
import { counted } from '../../../bindings/teaching/index.ts';
import { dayAfter, dayName, today } from '../../saved/games/daily.ts';
import { type Progress, rankingOf } from '../../saved/games/progress.ts';
import { firstWinOf, puzzleIn, type Result } from '../../saved/games/results.ts';
import { puzzleRulesFor, rulesIn, type SavedGame, titleOf } from '../../saved/games/saved-game.ts';
import type { Store } from '../../saved/games/store.ts';
import { DAYS_TO_EARN, type Streak } from '../../saved/games/streak.ts';
import { isRanked } from '../../widgets/game/record.ts';
import { clockText, forfeitReason, solvedPhrases } from '../../widgets/game/sentences.ts';
import { collectionOf, numberOf } from '../collection.ts';
import { isFair, spoilsTime, usualOf } from '../times.ts';
import { isCollected } from '../win.ts';

export interface Summary {
  /** How the time stands among the player's own. */
  comparison: string;
  /** What the win adds to: a streak or a collection, or else the way to the next grade. */
  gain: string;
}

/** Between two times as the clock shows them, so that the figures on the card add up. */
function gapText(milliseconds: number, usual: number): string {
  const seconds = Math.floor(milliseconds / 1000) - Math.floor(usual / 1000);
  if (seconds === 0) return 'The same as';
  const gap = Math.abs(seconds);
  const amount = gap < 60 ? counted(gap, 'second') : clockText(1000 * gap);
  return `${amount} ${seconds < 0 ? 'faster' : 'slower'} than`;
}

/** A puzzle that is played again keeps the result of its first win. */
const earlierWin = ({ results }: Progress, game: SavedGame): Result | undefined =>
  game.forfeits.includes('replay') ? firstWinOf(results, game) : undefined;

function comparisonOf(progress: Progress, game: SavedGame): string {
  const { results, best } = progress;
  const first = earlierWin(progress, game);
  if (first && isFair(first))
    return `Your first win took ${clockText(first.milliseconds)}, and stands.`;
  const reason = game.forfeits.find(spoilsTime);
  if (reason) return `It is not compared with your times, as ${forfeitReason(reason)}.`;

  const { rules, size, grade, board } = puzzleIn(game);
  const isThis = (it: Result): boolean =>
    it.board === board && it.milliseconds === game.milliseconds;
  const ofGrade = results.filter((it) => it.rules === rules && it.grade === grade && !isThis(it));
  const kind = `${grade ?? 'empty'} ${size} × ${size}`;
  const alike = usualOf(ofGrade.filter((it) => it.size === size));
  // A week of dailies has no two of a kind, so the grade's other sizes stand in at first.
  const usual = alike ?? (grade && usualOf(ofGrade));
  const record = best[rankingOf(game)];
  if (!usual) {
    // A best time may be older than any result.
    const isFirst = record === undefined || record === game.milliseconds;
    return isFirst
      ? `Your first timed win on ${kind} boards.`
      : `Your best is ${clockText(record)}.`;
  }
  const theirs = `${usual.count > 1 ? 'usual ' : ''}${clockText(usual.milliseconds)}`;
  const others = alike ? `${kind} boards` : `${grade} boards of other sizes`;
  const against = `${gapText(game.milliseconds, usual.milliseconds)} your ${theirs} on ${others}.`;
  if (!alike || record === undefined || record === alike.milliseconds) return against;
  const isBest = isRanked(game) && record === game.milliseconds;
  return `${against} ${isBest ? 'This is your best.' : `Your best with no help is ${clockText(record)}.`}`;
}

const AFTER_GRADE = {
  classic: {
    easy: 'A medium puzzle asks you to look a move ahead.',
    medium: 'A hard puzzle asks you to follow a chain of queens.',
    hard: 'Hard is the top grade.',
  },
  regions: {
    easy: 'A medium puzzle asks you to look at several regions at once.',
    medium: 'A hard puzzle asks for larger groups, or a chain of queens.',
    hard: 'Hard is the top grade.',
  },
};

function afterDaily({ length, atStake, counted: days }: Streak, date: string): string {
  if (!days.has(date)) return 'It is in your calendar, but too late for the streak.';
  if (atStake > 0)
    return `Solve yesterday's by midnight, and your streak of ${counted(atStake, 'day')} goes on.`;
  const streak = `streak is ${counted(length, 'day')}.`;
  if (date === today.value) return `Your ${streak}`;
  return `It counts for ${dayName(date)}${length > 0 ? `, and your ${streak}` : '.'}`;
}

/** What lies ahead of a daily player. */
export function outlookOf(streak: Streak, date: string): string {
  const { length, longest, inHand, atStake, earnedOn, counted: days } = streak;
  const isWaiting = days.has(today.value) && !days.has(dayAfter(today.value));
  const daysOff =
    earnedOn === date
      ? `${DAYS_TO_EARN} in a row earn a day off: one missed day will be forgiven.`
      : `You have ${counted(inHand, 'day')} off in hand.`;
  return [
    inHand > 0 && daysOff,
    longest > Math.max(length, atStake) && `Your longest streak is ${counted(longest, 'day')}.`,
    isWaiting && 'The next puzzle comes at midnight.',
  ]
    .filter(Boolean)
    .join(' ');
}

function gainOf(engine: Queens, store: Store, game: SavedGame, solution: Solution): string {
  if (game.date) return afterDaily(store.streak(rulesIn(game)), game.date);
  if (game.grade) return AFTER_GRADE[puzzleRulesFor(game)][game.grade];
  if (!isCollected(game)) return '';
  const { solutionCount, classCount, finds } = collectionOf(
    engine,
    game.size,
    store.progress.value.found[game.size],
  );
  return (
    `This is solution ${numberOf(engine, solution)} of ${solutionCount}. Turns and mirrors aside, ` +
    `they make ${counted(classCount, 'pattern')}, and you have found ${finds.length}.`
  );
}

export const summaryOf = (
  engine: Queens,
  store: Store,
  game: SavedGame,
  solution: Solution,
): Summary => ({
  comparison: comparisonOf(store.progress.value, game),
  gain: gainOf(engine, store, game, solution),
});

/** A few lines that give no square away. */
export function sharedLines(store: Store, game: SavedGame): string[] {
  const { length, counted: days } = store.streak(rulesIn(game));
  const first = earlierWin(store.progress.value, game);
  const win = first && first.date === game.date ? first : game;
  const help = win.forfeits?.length === 0 ? ['with no help'] : [];
  const hasStreak = game.date !== undefined && days.has(game.date) && length > 1;
  return [
    `N-Queens · ${titleOf(game)}`,
    [...solvedPhrases(win), ...help].join(', '),
    ...(hasStreak ? [`Streak: ${length} days`] : []),
  ];
}
