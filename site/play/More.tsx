import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Store } from '../saved/games/store.ts';
import { linkTo } from '../shell/address.ts';
import { destination } from '../shell/destinations.ts';
import { boardParams } from '../shell/params.ts';
import { Icon } from '../ui/Icon.tsx';
import { lazy } from '../ui/lazy.tsx';
import { Questions, Switches } from '../widgets/game/Help.tsx';
import { Instructions } from '../widgets/game/Instructions.tsx';
import { Chooser } from './Chooser.tsx';
import { numberOf } from './collection.ts';
import { Sharing } from './Sharing.tsx';
import type { Sitting } from './session.ts';
import { isCollected } from './win.ts';
import type { Wish } from './wish.ts';

const Records = lazy('Your progress', async () => (await import('./Records.tsx')).Records);

function Links({ seat, table }: Sitting): JSX.Element | null {
  const solution = table.solution.value;
  if (!solution) {
    const address = linkTo('watch', { ...boardParams(table.standing.value), play: 30 });
    return (
      <a href={address} onClick={() => table.unrank('watch')}>
        Watch the computer finish it
      </a>
    );
  }
  const address = isCollected(seat.game.value)
    ? linkTo('solutions', { n: solution.length, solution: numberOf(table.engine, solution) })
    : destination('solutions', table.standing.value).link;
  return address ? <a href={address}>See its turns and mirrors</a> : null;
}

interface MoreProps extends Sitting {
  store: Store;
  awaited: Wish | undefined;
  /** Leaves the focus where it is, for a choice that may be one of several. */
  open(wish: Wish): void;
  goTo(wish: Wish): void;
  /** The answer to a question is on the board. */
  onAsk(): void;
  showCalendar(): void;
  showImport(): void;
  showLesson(): void;
}

/** All of Play that is not the game. It stands beside the board, or in a phone's menu. */
export function More(props: MoreProps): JSX.Element {
  const { seat, table, store, goTo } = props;
  const game = seat.game.value;
  const [hasRecords, setRecords] = useState(false);
  return (
    <>
      <Chooser {...props} game={game} />
      <button type="button" onClick={props.showImport}>
        <Icon name="upload" />
        Paste a board or a screenshot
      </button>
      <div class="help">
        <Questions table={table} onAsk={props.onAsk}>
          <Links seat={seat} table={table} />
        </Questions>
      </div>
      <div class="folds">
        <Instructions table={table}>
          {game.regions && (
            <button type="button" onClick={props.showLesson}>
              Learn it on a small board
            </button>
          )}
        </Instructions>
        <details>
          <summary>Settings</summary>
          <div class="help">
            <Switches table={table} />
          </div>
        </details>
        <details onToggle={(event) => setRecords(event.currentTarget.open)}>
          <summary>Your progress</summary>
          {hasRecords && <Records store={store} table={table} game={game} open={goTo} />}
        </details>
        <Sharing game={game} table={table} />
      </div>
    </>
  );
}
