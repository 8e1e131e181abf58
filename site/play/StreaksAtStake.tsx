import type { JSX } from 'preact';
import { capitalised, counted } from '../../bindings/teaching/index.ts';
import { dayBefore, dayKey, today } from '../saved/games/daily.ts';
import { idOf, type SavedGame } from '../saved/games/saved-game.ts';
import type { Store } from '../saved/games/store.ts';
import { PUZZLE_RULES } from '../shell/playable.ts';
import type { Wish } from './wish.ts';

interface StreaksProps {
  store: Store;
  game: SavedGame;
  open(wish: Wish): void;
}

/** Stands beside any board, as a returning player may land on any. */
export function StreaksAtStake({ store, game, open }: StreaksProps): JSX.Element {
  const date = dayBefore(today.value);
  return (
    <>
      {PUZZLE_RULES.toReversed().map((rules) => {
        const { atStake } = store.streak(rules);
        const isOpen = idOf(game) === dayKey(rules, date);
        const puzzle = isOpen ? 'this puzzle' : `yesterday's ${capitalised(rules)} puzzle`;
        return (
          atStake > 0 && (
            <div key={rules} class="card reminder at-stake">
              <p>
                Solve {puzzle} by midnight to save your streak of {counted(atStake, 'day')}.
              </p>
              {!isOpen && (
                <button type="button" onClick={() => open({ mode: 'daily', rules, date })}>
                  Play yesterday's
                </button>
              )}
            </div>
          )
        );
      })}
    </>
  );
}
