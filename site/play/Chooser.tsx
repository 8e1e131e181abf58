import { limits } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { capitalised, counted } from '../../bindings/teaching/index.ts';
import { dayBefore, stillCounts, today } from '../saved/games/daily.ts';
import {
  idOf,
  type Mode,
  puzzleRulesFor,
  type SavedGame,
  titleOf,
} from '../saved/games/saved-game.ts';
import type { Store } from '../saved/games/store.ts';
import { GRADES, PLAYABLE, type PuzzleRules } from '../shell/playable.ts';
import { Segments, Select, SizeSelect } from '../ui/Fields.tsx';
import type { Wish } from './wish.ts';

interface ChooserProps {
  game: SavedGame;
  isSolved: boolean;
  /** What is being made, which the controls show meanwhile. */
  awaited: Wish | undefined;
  store: Store;
  open(wish: Wish): void;
  /** Also gives the board the focus. */
  goTo(wish: Wish): void;
}

type Choice = Pick<SavedGame, 'mode' | 'size' | 'grade'> & { rules: PuzzleRules };

function choiceIn({ game, awaited }: ChooserProps): Choice {
  const { mode, size, grade } = game;
  const shown = { mode, size, grade, rules: puzzleRulesFor(game) };
  return awaited?.mode === 'puzzle' && awaited.size ? { ...shown, ...awaited } : shown;
}

function deadlineOf(date: string, isCounted: boolean): string {
  if (isCounted) return date === today.value ? 'The next one comes at midnight.' : '';
  if (!stillCounts(date, today.value)) return 'It is too late for this one to count.';
  return `This one counts until midnight ${date === today.value ? 'tomorrow' : 'tonight'}.`;
}

function Daily({
  game,
  isSolved,
  store,
  goTo,
  date,
}: ChooserProps & { date: string }): JSX.Element {
  const rules = puzzleRulesFor(game);
  const { length, hasYesterday, atStake } = store.streak(rules);
  return (
    <>
      <p>
        {titleOf(game)}
        <span class="note">
          {length > 0
            ? `Your streak: ${counted(length, 'day')}.`
            : 'Solve one each day for a streak.'}{' '}
          {deadlineOf(date, store.days.value.has(idOf(game)))}
        </span>
      </p>
      {/* After a win, the main button leads there. */}
      {date !== today.value && !isSolved && (
        <button type="button" onClick={() => goTo({ mode: 'daily', rules })}>
          Today's puzzle
        </button>
      )}
      {/* With a streak at stake, its own reminder leads there. */}
      {date === today.value && !hasYesterday && atStake === 0 && (
        <button type="button" onClick={() => goTo({ mode: 'daily', rules, date: dayBefore(date) })}>
          Yesterday's puzzle
        </button>
      )}
    </>
  );
}

function Options(props: ChooserProps): JSX.Element {
  const { game, open } = props;
  const { mode, rules, size, grade = 'easy' } = choiceIn(props);
  if (mode === 'classic') {
    return (
      <SizeSelect value={size} {...PLAYABLE} onChange={(chosen) => open({ mode, size: chosen })} />
    );
  }
  if (mode === 'puzzle') {
    const wish = { mode, rules, size, grade };
    return (
      <>
        <SizeSelect
          value={size}
          {...limits.puzzle[rules]}
          onChange={(chosen) => open({ ...wish, size: chosen })}
        />
        <Select
          label="Grade"
          value={grade}
          options={GRADES.map((each) => [each, capitalised(each)] as const)}
          onChange={(chosen) => open({ ...wish, grade: chosen })}
        />
        <button
          type="button"
          aria-label="New puzzle"
          onClick={() => open({ ...wish, isNew: true })}
        >
          New
        </button>
      </>
    );
  }
  if (game.date) return <Daily {...props} date={game.date} />;
  return (
    <p>
      {titleOf(game)}
      <span class="note">Your other games are saved.</span>
    </p>
  );
}

export function Chooser(props: ChooserProps): JSX.Element {
  const { open } = props;
  const { mode, rules } = choiceIn(props);
  return (
    <div class="chooser">
      <div class="cluster kinds">
        <Segments<PuzzleRules | 'neither'>
          label="Game"
          value={mode === 'shared' ? 'neither' : rules}
          options={[
            ['regions', 'Regions'],
            ['classic', 'Classic'],
          ]}
          onChange={(chosen) =>
            open({ mode: mode === 'daily' ? mode : 'puzzle', rules: chosen as PuzzleRules })
          }
        />
        <Segments<Mode>
          label="Kind"
          value={mode}
          options={[
            ['daily', 'Daily'],
            ['puzzle', 'Puzzles'],
            ...(rules === 'classic' ? [['classic', 'Empty'] as const] : []),
          ]}
          onChange={(chosen) => chosen !== 'shared' && open({ mode: chosen, rules })}
        />
      </div>
      <div class="cluster options">
        <Options {...props} />
      </div>
    </div>
  );
}
