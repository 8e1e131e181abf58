import type { Solution } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { counted } from '../../../bindings/teaching/index.ts';
import { today } from '../../saved/games/daily.ts';
import { puzzleRulesFor, type SavedGame } from '../../saved/games/saved-game.ts';
import type { Store } from '../../saved/games/store.ts';
import { linkTo } from '../../shell/address.ts';
import { PUZZLE_RULES } from '../../shell/playable.ts';
import { range } from '../../ui/numbers.ts';
import { solvedPhrases } from '../../widgets/game/sentences.ts';
import type { Action } from '../../widgets/game/Tools.tsx';
import type { Table } from '../../widgets/game/table.ts';
import { LastWeek } from '../calendar/DayMark.tsx';
import { lastingAddressOf, type Wish } from '../wish.ts';
import { ShareButton } from './ShareButton.tsx';
import { sharedLines, summaryOf } from './summary.ts';
import './result.css';

interface WinCardProps {
  store: Store;
  table: Table;
  game: SavedGame;
  solution: Solution;
  open(wish: Wish): void;
  showCalendar(): void;
}

/** Today's puzzle comes first, and the second daily is offered only after a daily. */
function nextActions({ store, game, open, showCalendar }: WinCardProps): Action[] {
  const { mode, size, grade, date } = game;
  const rules = puzzleRulesFor(game);
  const waiting = PUZZLE_RULES.toReversed()
    .slice(0, date ? undefined : 1)
    .find((each) => !store.streak(each).counted.has(today.value));
  const actions: (Action | false | undefined)[] = [
    waiting && [
      waiting === 'regions' ? "Today's puzzle" : "Today's Classic",
      () => open({ mode: 'daily', rules: waiting }),
    ],
    mode === 'puzzle'
      ? ['Next puzzle', () => open({ mode, rules, size, grade, isNew: true })]
      : ['More puzzles', () => open({ mode: 'puzzle', rules })],
    !!date && ['Calendar', showCalendar],
  ];
  return actions.flatMap((action) => (action ? [action] : []));
}

function outlookOf(store: Store, game: SavedGame): string {
  const { inHand, counted: days } = store.streak(puzzleRulesFor(game));
  return [
    days.has(today.value) && 'The next one comes at midnight.',
    inHand > 0 && `You have ${counted(inHand, 'day')} off in hand.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function WinCard(props: WinCardProps): JSX.Element {
  const { store, table, game, solution } = props;
  const { comparison, gain } = summaryOf(table.engine, store, game, solution);
  const [solved, help] = solvedPhrases(game);
  const isFresh = table.hasJustWon.value;
  const leadsWithShare = game.date === today.value;
  const card = useRef<HTMLElement>(null);
  // With reduced motion it has no entrance, and with large text it may be below the screen.
  useEffect(() => {
    const element = card.current as HTMLElement;
    const entrances = element.getAnimations().map(({ finished }) => finished);
    const show = (): void => element.scrollIntoView({ block: 'nearest' });
    if (isFresh) void Promise.allSettled(entrances).then(show);
  }, []);
  return (
    <section
      ref={card}
      class={isFresh ? 'card win-card fresh' : 'card win-card'}
      aria-label="Result"
    >
      <div>
        <h2>
          {solved} <small>{help}</small>
        </h2>
        <p class="note">{comparison}</p>
      </div>
      <div class="gain">
        <p>{gain}</p>
        {game.date && (
          <>
            <LastWeek store={store} rules={puzzleRulesFor(game)} />
            <p class="note">{outlookOf(store, game)}</p>
          </>
        )}
      </div>
      <div class="cluster">
        <ShareButton
          lines={sharedLines(store, game)}
          link={linkTo('play', lastingAddressOf(game))}
          isLeading={leadsWithShare}
        />
        {nextActions(props).map(([text, run], index) => (
          <button
            key={text}
            type="button"
            class={index === 0 && !leadsWithShare ? 'primary' : undefined}
            onClick={run}
          >
            {text}
          </button>
        ))}
      </div>
    </section>
  );
}

const SCRAPS = 36;

/** Thrown from the middle of the board. The style sheet works out each scrap's way from its number. */
export function Confetti(): JSX.Element {
  return (
    <div class="confetti" aria-hidden="true">
      {range(1, SCRAPS).map((scrap) => (
        <i key={scrap} style={{ '--scrap': scrap, '--reach': (scrap / SCRAPS) ** 0.5 }} />
      ))}
    </div>
  );
}
