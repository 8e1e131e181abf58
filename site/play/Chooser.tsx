import { limits } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { capitalised } from '../../bindings/teaching/index.ts';
import { dayAfter, dayName, stillCounts, today } from '../saved/games/daily.ts';
import { type Mode, puzzleRulesFor, type SavedGame } from '../saved/games/saved-game.ts';
import type { Store } from '../saved/games/store.ts';
import { GRADES, PLAYABLE, type PuzzleRules } from '../shell/playable.ts';
import { Segments, Select, SizeSelect } from '../ui/Fields.tsx';
import type { Wish } from './wish.ts';

interface ChooserProps {
  game: SavedGame;
  /** What is being made, which the controls show meanwhile. */
  awaited: Wish | undefined;
  store: Store;
  open(wish: Wish): void;
  showCalendar(): void;
}

type Choice = Pick<SavedGame, 'mode' | 'size' | 'grade'> & { rules: PuzzleRules };

function choiceIn({ game, awaited }: ChooserProps): Choice {
  const { mode, size, grade } = game;
  const shown = { mode, size, grade, rules: puzzleRulesFor(game) };
  return awaited?.mode === 'puzzle' && awaited.size ? { ...shown, ...awaited } : shown;
}

function deadlineOf(date: string, isCounted: boolean): string {
  if (isCounted) return 'You have solved this one in time.';
  if (!stillCounts(date, today.value)) return 'It is too late for this one to count for a streak.';
  const last = dayAfter(date);
  const day = { [today.value]: 'tonight', [dayAfter(today.value)]: 'tomorrow' }[last];
  return `This one counts for a streak until midnight ${day ?? `on ${dayName(last)}`}.`;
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
  if (!game.date) return <p class="note">Your other games are saved.</p>;
  return (
    <>
      <p class="note">{deadlineOf(game.date, props.store.streak(rules).counted.has(game.date))}</p>
      <button type="button" aria-haspopup="dialog" onClick={props.showCalendar}>
        Past puzzles
      </button>
    </>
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
