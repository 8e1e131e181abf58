import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Embed } from '../embed/Embed.tsx';
import { asGame, asPicture, type Offer } from '../embed/snippets.ts';
import { today } from '../saved/games/daily.ts';
import { puzzleRulesFor, type SavedGame } from '../saved/games/saved-game.ts';
import { KeepReminder } from '../saved/KeepAdvice.tsx';
import { stores } from '../saved/stores.ts';
import { linkTo, type ViewProps, writeAddress } from '../shell/address.ts';
import { destination } from '../shell/destinations.ts';
import { gameAt } from '../shell/game-params.ts';
import { boardParams } from '../shell/params.ts';
import { letters, preference } from '../shell/storage.ts';
import { useListeners } from '../ui/events.ts';
import { notify } from '../ui/notify.ts';
import { GameWidget } from '../widgets/game/GameWidget.tsx';
import { onHistoryKey } from '../widgets/game/keys.ts';
import { newSettings } from '../widgets/game/settings.ts';
import type { Action } from '../widgets/game/Tools.tsx';
import type { Table } from '../widgets/game/table.ts';
import { Bring } from './Bring.tsx';
import { Chooser } from './Chooser.tsx';
import { numberOf } from './collection.ts';
import { OtherCopies } from './OtherCopies.tsx';
import { Records } from './Records.tsx';
import { Sharing } from './Sharing.tsx';
import { StreaksAtStake } from './StreaksAtStake.tsx';
import { Session, type Sitting, type Surroundings } from './session.ts';
import { isCollected } from './win.ts';
import type { Wish } from './wish.ts';
import './play.css';

const store = stores.games;
const surroundings: Surroundings = {
  store,
  settings: newSettings((name, words) =>
    name === 'letters' ? letters : preference(`play-${name}`, words),
  ),
  setAddress: (params, how) => writeAddress('play', params, how),
  report: notify,
};

function nextAfter(game: SavedGame, open: (wish: Wish) => void): Action | undefined {
  const { mode, size, grade, date } = game;
  const rules = puzzleRulesFor(game);
  if (mode === 'classic') return undefined;
  if (mode === 'puzzle')
    return ['Next puzzle', () => open({ mode, rules, size, grade, isNew: true })];
  if (date && date !== today.value) return ["Today's puzzle", () => open({ mode: 'daily', rules })];
  return ['More puzzles', () => open({ mode: 'puzzle', rules })];
}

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

/** An address has no moves, so the player's queens can go on only as given ones. */
function offersOf({ board, standing, isSolved }: Table): Offer[] {
  const isBegun = standing.value.queens.length > board.queens.length && !isSolved.value;
  const games = isBegun
    ? [...asGame(standing.value, 'A game from here'), ...asGame(board, 'A game from the start')]
    : asGame(board);
  return [...games, asPicture(standing.value)];
}

/** Its style holds it back for a moment, as most puzzles come at once. */
function Making({ session }: { session: Session }): JSX.Element {
  return (
    <div class="card making">
      <p aria-live="polite">Making a puzzle with one solution…</p>
      <progress aria-label="Making a puzzle" />
      <button type="button" onClick={() => session.cancel()}>
        Cancel
      </button>
    </div>
  );
}

function useSession({ engine, params }: ViewProps): Session {
  const [session] = useState(() => new Session(engine, surroundings));
  useListeners((options) => {
    void session.open(gameAt(params));
    const dating = setInterval(() => session.checkDate(), 1000);
    document.addEventListener('visibilitychange', () => session.checkDate(), options);
    addEventListener('storage', () => store.refresh(), options);
    addEventListener('pageshow', () => store.refresh(), options);
    // Here the game is all there is to undo, wherever the focus may be.
    function onKeyDown(event: KeyboardEvent): void {
      const table = session.sitting.peek()?.table;
      if (table) onHistoryKey(table, event);
    }
    addEventListener('keydown', onKeyDown, options);
    options.signal.addEventListener('abort', () => {
      clearInterval(dating);
      session.stop();
    });
  }, []);
  return session;
}

export function Play(props: ViewProps): JSX.Element {
  const session = useSession(props);
  const view = useRef<HTMLDivElement>(null);
  const sitting = session.sitting.value;
  const awaited = session.awaited.value;
  const making = awaited && <Making session={session} />;
  if (!sitting) return <div class="play-view">{making}</div>;

  const { seat, table } = sitting;
  const game = seat.game.value;
  const open = (wish: Wish): void => void session.open(wish);

  /** For a game that is chosen by a button that then goes, and may be far down the page. */
  async function goTo(opening: Promise<Table | undefined>): Promise<Table | undefined> {
    const opened = await opening;
    await new Promise(requestAnimationFrame);
    const board = view.current?.querySelector('[role="grid"]');
    board?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    scrollTo(0, 0);
    board?.scrollIntoView({ block: 'nearest' });
    return opened;
  }

  return (
    <div class="play-view" ref={view}>
      <GameWidget
        table={table}
        isMain
        next={nextAfter(game, open)}
        cover={making}
        chooser={
          <>
            <StreaksAtStake store={store} game={game} open={(wish) => goTo(session.open(wish))} />
            <OtherCopies seat={seat} table={table} />
            {table.isSolved.value && <KeepReminder />}
            <Chooser
              game={game}
              isSolved={table.isSolved.value}
              awaited={awaited}
              store={store}
              open={open}
              goTo={(wish) => goTo(session.open(wish))}
            />
            <Bring open={(board, marks) => goTo(session.bring(board, marks))} />
          </>
        }
        links={
          <>
            <Links seat={seat} table={table} />
            <Embed offers={() => offersOf(table)} isQuiet />
          </>
        }
        folds={
          <>
            <Records
              store={store}
              table={table}
              game={game}
              open={(wish) => goTo(session.open(wish))}
            />
            <Sharing game={game} table={table} />
          </>
        }
      />
    </div>
  );
}
