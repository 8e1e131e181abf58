import type { ComponentChildren, JSX } from 'preact';
import { capitalised, counted } from '../../bindings/teaching/index.ts';
import { dayBefore, dayKey, today } from '../saved/games/daily.ts';
import { dailyRulesFor, idOf, puzzleRulesFor, type SavedGame } from '../saved/games/saved-game.ts';
import type { Store } from '../saved/games/store.ts';
import { KeepReminder } from '../saved/KeepAdvice.tsx';
import { PUZZLE_RULES, type PuzzleRules } from '../shell/playable.ts';
import type { Action } from '../widgets/game/Tools.tsx';
import type { Wish } from './wish.ts';

interface ReminderProps {
  action: Action | false;
  isUrgent?: boolean;
  children: ComponentChildren;
}

export function Reminder({ action, isUrgent, children }: ReminderProps): JSX.Element {
  return (
    <div class={isUrgent ? 'card reminder at-stake' : 'card reminder'}>
      <p>{children}</p>
      {action && (
        <button type="button" onClick={action[1]}>
          {action[0]}
        </button>
      )}
    </div>
  );
}

interface RemindersProps {
  store: Store;
  game: SavedGame;
  isSolved: boolean;
  open(wish: Wish): void;
}

function Yesterday(props: RemindersProps & { rules: PuzzleRules }): JSX.Element | null {
  const { store, game, isSolved, open, rules } = props;
  const date = dayBefore(today.value);
  const { atStake, forgiven } = store.streak(rules);
  const isOnCard = isSolved && game.date !== undefined && puzzleRulesFor(game) === rules;
  if (atStake > 0 ? isOnCard : !forgiven.has(date)) return null;
  const isOpen = idOf(game) === dayKey(rules, date);
  const puzzle = isOpen ? 'this puzzle' : `yesterday's ${capitalised(rules)} puzzle`;
  return (
    <Reminder
      isUrgent={atStake > 0}
      action={!isOpen && ["Play yesterday's", () => open({ mode: 'daily', rules, date })]}
    >
      {atStake > 0
        ? `Solve ${puzzle} by midnight to save your streak of ${counted(atStake, 'day')}.`
        : `A day off has saved your streak. Solve ${puzzle} by midnight to keep the day off for later.`}
    </Reminder>
  );
}

/** One day's win is no streak to lose. */
const STREAK_WORTH_KEEPING = 2;

/** These stand beside any board, as a returning player may land on any. */
export function Reminders(props: RemindersProps): JSX.Element {
  const { store, game, isSolved, open } = props;
  const rules = dailyRulesFor(game);
  // A newcomer is left with the board that they chose. After a win, its card leads there.
  const isRegular = game.date !== undefined || store.progress.value.results.length > 0;
  const isWaiting =
    isRegular &&
    !isSolved &&
    game.date !== today.value &&
    !store.streak(rules).counted.has(today.value);
  const hasStreak = PUZZLE_RULES.some((each) => store.streak(each).length >= STREAK_WORTH_KEEPING);
  return (
    <>
      {PUZZLE_RULES.toReversed().map((each) => (
        <Yesterday key={each} {...props} rules={each} />
      ))}
      {isWaiting && (
        <Reminder action={["Today's puzzle", () => open({ mode: 'daily', rules })]}>
          Today's {capitalised(rules)} puzzle is waiting.
        </Reminder>
      )}
      {isSolved && hasStreak && <KeepReminder />}
    </>
  );
}
