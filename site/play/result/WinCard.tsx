import type { Solution } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { dayBefore, today } from '../../saved/games/daily.ts';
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
import { outlookOf, sharedLines, summaryOf } from './summary.ts';
import './result.css';

interface WinCardProps {
  store: Store;
  table: Table;
  game: SavedGame;
  solution: Solution;
  open(wish: Wish): void;
  showCalendar(): void;
}

/** A streak at stake comes first, and the second daily is offered only after a daily. */
function nextDaily({ store, game, open }: WinCardProps): Action | undefined {
  const own = puzzleRulesFor(game);
  if (game.date && store.streak(own).atStake > 0) {
    const date = dayBefore(today.value);
    return ["Play yesterday's", () => open({ mode: 'daily', rules: own, date })];
  }
  const rules = PUZZLE_RULES.toReversed()
    .slice(0, game.date ? undefined : 1)
    .find((each) => !store.streak(each).counted.has(today.value));
  const text = rules === 'regions' ? "Today's puzzle" : "Today's Classic";
  return rules && [text, () => open({ mode: 'daily', rules })];
}

function nextActions(props: WinCardProps): Action[] {
  const { game, open, showCalendar } = props;
  const { mode, size, grade, date } = game;
  const rules = puzzleRulesFor(game);
  const actions: (Action | undefined)[] = [
    nextDaily(props),
    mode === 'puzzle'
      ? ['Next puzzle', () => open({ mode, rules, size, grade, isNew: true })]
      : ['More puzzles', () => open({ mode: 'puzzle', rules })],
    date ? ['Calendar', showCalendar] : undefined,
  ];
  return actions.filter((action) => action !== undefined);
}

export function WinCard(props: WinCardProps): JSX.Element {
  const { store, table, game, solution } = props;
  const { comparison, gain } = summaryOf(table.engine, store, game, solution);
  const [solved, help] = solvedPhrases(game);
  const isFresh = table.hasJustWon.value;
  const streak = store.streak(puzzleRulesFor(game));
  const leadsWithShare = game.date === today.value && streak.atStake === 0;
  const card = useRef<HTMLElement>(null);
  // With reduced motion it has no entrance, and with large text it may be below the screen.
  useEffect(() => {
    if (!isFresh) return;
    const element = card.current as HTMLElement;
    const entrances = element.getAnimations().map(({ finished }) => finished);
    const show = (): void => element.scrollIntoView({ block: 'nearest' });
    const top = scrollY;
    void Promise.allSettled(entrances).then(show);
    return () => scrollTo({ top: Math.min(top, scrollY) });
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
            <p class="note">{outlookOf(streak, game.date)}</p>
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
