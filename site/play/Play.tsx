import { signal } from '@preact/signals';
import type { JSX, RefObject } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { dailyRulesFor, idOf } from '../saved/games/saved-game.ts';
import { stores } from '../saved/stores.ts';
import { type ViewProps, writeAddress } from '../shell/address.ts';
import { gameAt } from '../shell/game-params.ts';
import { letters, preference } from '../shell/storage.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { useListeners } from '../ui/events.ts';
import { lazy } from '../ui/lazy.tsx';
import { notify } from '../ui/notify.ts';
import { GameWidget, showBoardIn } from '../widgets/game/GameWidget.tsx';
import { onHistoryKey } from '../widgets/game/keys.ts';
import { newSettings } from '../widgets/game/settings.ts';
import { useBringing } from './Bring.tsx';
import { Lesson } from './lesson/Lesson.tsx';
import { isNewToRegions } from './lesson/steps.ts';
import { More } from './More.tsx';
import { OtherCopies } from './OtherCopies.tsx';
import { Reminder, Reminders } from './Reminders.tsx';
import { Session, type Surroundings } from './session.ts';
import { Title } from './Title.tsx';
import type { Wish } from './wish.ts';
import './play.css';
import './phone.css';

const store = stores.games;
const surroundings: Surroundings = {
  store,
  settings: newSettings((name, words) =>
    name === 'letters' ? letters : preference(`play-${name}`, words),
  ),
  setAddress: (params, how) => writeAddress('play', params, how),
  report: notify,
};

const Calendar = lazy(
  'The calendar',
  async () => (await import('./calendar/Calendar.tsx')).Calendar,
);
const result = () => import('./result/WinCard.tsx');
const WinCard = lazy('The result', async () => (await result()).WinCard);
const Confetti = lazy('The result', async () => (await result()).Confetti);

const lesson = preference('play-lesson', ['due', 'done']);

/** A phone, upright or on its side, has room for the game alone. */
const phone = matchMedia('(max-width: 36rem), (max-height: 30rem)');
const isPhone = signal(phone.matches);
phone.addEventListener('change', () => {
  isPhone.value = phone.matches;
});

/** Its style holds it back for a moment, as most puzzles come at once. */
function Making({ session }: { session: Session }): JSX.Element {
  return (
    <div class="cover">
      <div class="card making">
        <p aria-live="polite">Making a puzzle with one solution…</p>
        <progress aria-label="Making a puzzle" />
        <button type="button" onClick={() => session.cancel()}>
          Cancel
        </button>
      </div>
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

const focusBoardIn = (view: Element | null): void =>
  view
    ?.querySelector<HTMLElement>('[role="gridcell"][tabindex="0"]')
    ?.focus({ preventScroll: true });

/** Cards and reminders come and go. If the focus goes with one, the board takes it. */
function useKeptFocus(view: RefObject<HTMLElement | null>): void {
  useListeners((options) => {
    const element = view.current as HTMLElement;
    let focused: Element | undefined;
    element.addEventListener(
      'focusin',
      ({ target }) => {
        focused = target as Element;
      },
      options,
    );
    const observer = new MutationObserver(() => {
      if (focused?.isConnected === false && document.activeElement === document.body)
        focusBoardIn(element);
    });
    observer.observe(element, { childList: true, subtree: true });
    options.signal.addEventListener('abort', () => observer.disconnect());
  }, []);
}

export function Play(props: ViewProps): JSX.Element {
  const session = useSession(props);
  const view = useRef<HTMLDivElement>(null);
  useKeptFocus(view);
  /** What is in front of the game, or in its place. */
  const [shown, show] = useState<'menu' | 'calendar' | 'lesson'>();

  /** For a button that then goes, and may be far down the page. */
  async function backToBoard<Opened>(opening?: Promise<Opened>): Promise<Opened | undefined> {
    show(undefined);
    const opened = await opening;
    await new Promise(requestAnimationFrame);
    focusBoardIn(view.current);
    scrollTo(0, 0);
    showBoardIn(view.current);
    return opened;
  }
  const goTo = (wish: Wish): void => void backToBoard(session.open(wish));
  const bringing = useBringing((board, marks) => {
    lesson.value = 'done';
    return backToBoard(session.bring(board, marks));
  });

  const sitting = session.sitting.value;
  const awaited = session.awaited.value;
  const making = awaited && <Making session={session} />;
  if (!sitting)
    return (
      <div class="play-view" ref={view}>
        {making}
      </div>
    );

  const { table } = sitting;
  const game = sitting.seat.game.value;
  const solution = table.solution.value;
  const showCalendar = (): void => show('calendar');
  const showLesson = (): void => show('lesson');
  const isNew = !!game.regions && lesson.value === 'due' && isNewToRegions(store.progress.value);

  // A link to a board promises that board, so there the lesson is only offered.
  if (shown === 'lesson' || (isNew && game.mode !== 'shared')) {
    function endLesson(): void {
      lesson.value = 'done';
      void backToBoard();
    }
    return (
      <div class="play-view" ref={view}>
        <Lesson engine={props.engine} onEnd={endLesson} />
        {bringing.drawn}
      </div>
    );
  }

  const isInMenu = isPhone.value && shown === 'menu';
  const more = (
    <More
      {...sitting}
      store={store}
      awaited={awaited}
      open={(wish) => void session.open(wish)}
      goTo={goTo}
      onAsk={() => (isInMenu ? void backToBoard() : showBoardIn(view.current))}
      showCalendar={showCalendar}
      showImport={bringing.ask}
      showLesson={showLesson}
    />
  );
  const reminders = (
    <>
      {isNew ? (
        <Reminder action={['Learn it', showLesson]}>New to Regions? It takes a minute.</Reminder>
      ) : (
        <Reminders store={store} game={game} isSolved={!!solution} open={goTo} />
      )}
      <OtherCopies {...sitting} />
    </>
  );
  function closeMenu(): void {
    table.isReading.value = false;
    show((latest) => (latest === 'menu' ? undefined : latest));
  }
  const calendarRules = dailyRulesFor(game);

  return (
    <div class={isPhone.value ? 'play-view on-phone' : 'play-view'} ref={view}>
      <GameWidget
        table={table}
        isMain
        isCovered={isInMenu || shown === 'calendar' || bringing.isOpen}
        cover={making || (table.hasJustWon.value && <Confetti />)}
        title={
          <Title
            game={game}
            streak={store.streak(calendarRules)}
            showCalendar={showCalendar}
            showMenu={isPhone.value ? () => show('menu') : undefined}
          />
        }
        news={
          <>
            {solution && (
              <WinCard
                key={idOf(game)}
                {...{ store, table, game, solution, showCalendar }}
                open={goTo}
              />
            )}
            {isPhone.value && reminders}
          </>
        }
      >
        {isPhone.value ? (
          <Dialog title="Menu" isOpen={isInMenu} onClose={closeMenu}>
            <div class="masthead">{props.navigation}</div>
            {more}
          </Dialog>
        ) : (
          <>
            {reminders}
            {more}
          </>
        )}
      </GameWidget>
      {bringing.drawn}
      {shown === 'calendar' && (
        <Calendar
          store={store}
          rules={calendarRules}
          date={game.date}
          open={goTo}
          onClose={() => show(undefined)}
        />
      )}
    </div>
  );
}
