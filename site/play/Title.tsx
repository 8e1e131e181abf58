import type { JSX } from 'preact';
import { capitalised, counted } from '../../bindings/teaching/index.ts';
import { fullDayName, today } from '../saved/games/daily.ts';
import { rulesIn, type SavedGame, titleOf } from '../saved/games/saved-game.ts';
import type { Streak } from '../saved/games/streak.ts';
import { Icon, IconButton } from '../ui/Icon.tsx';

interface TitleProps {
  game: SavedGame;
  streak: Streak;
  showCalendar(): void;
  /** Where the rest of the page is put away. */
  showMenu: (() => void) | undefined;
}

export function Title({ game, streak, showCalendar, showMenu }: TitleProps): JSX.Element {
  const { date, size, grade } = game;
  const { length, atStake } = streak;
  const look = atStake > 0 ? 'urgent' : streak.counted.has(today.value) ? 'lit' : '';
  return (
    <div class="play-title">
      {showMenu && <IconButton icon="menu" label="Menu" isQuiet onClick={showMenu} />}
      <hgroup>
        <h1 class="title">{date ? fullDayName(date) : `Place ${size} queens`}</h1>
        <p class="note">
          {date
            ? `${capitalised(rulesIn(game))} daily, ${size} × ${size}, ${grade}`
            : titleOf(game)}
        </p>
      </hgroup>
      <button
        type="button"
        class={`streak ${look}`}
        aria-haspopup="dialog"
        title="Your calendar and times"
        onClick={showCalendar}
      >
        <Icon name="calendar" />
        <span class="visually-hidden">Calendar</span>
        {length > 0 && (
          <span>
            <small>{atStake > 0 ? 'At stake' : 'Streak'}</small> {counted(atStake || length, 'day')}
          </span>
        )}
      </button>
    </div>
  );
}
