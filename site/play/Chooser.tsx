import type { JSX } from 'preact';
import { Segments, Select, SizeSelect } from '../ui/Fields.tsx';
import { counted } from '../ui/numbers.ts';
import { capitalised } from '../ui/words.ts';
import { classicGame, dailyGame, latestPuzzle, newPuzzle, puzzleGame } from './choose.ts';
import { streakOn, today } from './daily.ts';
import { type Game, GRADES, type Mode, PUZZLE_SIZES, SIZES } from './game.ts';
import { titleOf } from './sentences.ts';
import { progress } from './store.ts';

interface ChooserProps {
  game: Game;
  open(game: Game): void;
}

function Options({ game, open }: ChooserProps): JSX.Element {
  const { mode, size, grade = 'easy', date } = game;
  if (mode === 'classic') {
    return <SizeSelect value={size} {...SIZES} onChange={(chosen) => open(classicGame(chosen))} />;
  }
  if (mode === 'puzzle') {
    return (
      <>
        <SizeSelect
          value={size}
          {...PUZZLE_SIZES}
          onChange={(chosen) => open(puzzleGame(chosen, grade))}
        />
        <Select
          label="Grade"
          value={grade}
          options={GRADES.map((each) => [each, capitalised(each)] as const)}
          onChange={(chosen) => open(puzzleGame(size, chosen))}
        />
        <button type="button" aria-label="New puzzle" onClick={() => open(newPuzzle(size, grade))}>
          New
        </button>
      </>
    );
  }
  const streak = streakOn(today.value, progress.value.days);
  return (
    <>
      <p>
        {titleOf(game)}
        <span class="note">
          {date
            ? `The same for everyone. Your streak: ${counted(streak, 'day')}.`
            : 'Your other games are saved.'}
        </span>
      </p>
      {date && date !== today.value && (
        <button type="button" onClick={() => open(dailyGame())}>
          Today's puzzle
        </button>
      )}
    </>
  );
}

export function Chooser({ game, open }: ChooserProps): JSX.Element {
  const games = {
    classic: classicGame,
    puzzle: latestPuzzle,
    daily: dailyGame,
    shared: () => game,
  };
  return (
    <div class="chooser">
      <Segments<Mode>
        label="Game"
        value={game.mode}
        options={[
          ['classic', 'Classic'],
          ['puzzle', 'Puzzles'],
          ['daily', 'Daily'],
          ...(game.mode === 'shared' ? [['shared', 'Shared'] as const] : []),
        ]}
        onChange={(mode) => open(games[mode]())}
      />
      <div class="cluster options">
        <Options game={game} open={open} />
      </div>
    </div>
  );
}
