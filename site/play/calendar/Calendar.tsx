import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { capitalised } from '../../../bindings/teaching/index.ts';
import { today } from '../../saved/games/daily.ts';
import type { Store } from '../../saved/games/store.ts';
import { DAYS_TO_EARN, MOST_IN_HAND } from '../../saved/games/streak.ts';
import { PUZZLE_RULES, type PuzzleRules } from '../../shell/playable.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Segments } from '../../ui/Fields.tsx';
import type { Wish } from '../wish.ts';
import { dailiesIn } from './days.ts';
import { Month } from './Month.tsx';
import { TimesChart } from './TimesChart.tsx';

interface CalendarProps {
  store: Store;
  /** The game and the date that it opens at. */
  rules: PuzzleRules;
  date: string | undefined;
  open(wish: Wish): void;
  onClose(): void;
}

export function Calendar(props: CalendarProps): JSX.Element {
  const { store, open, onClose } = props;
  const [rules, setRules] = useState(props.rules);
  const { length, longest, inHand } = store.streak(rules);
  const dailies = dailiesIn(store.progress.value.results, rules);
  const figures = {
    Solved: new Set(dailies.map(({ date }) => date)).size,
    Streak: length,
    'Longest streak': longest,
    'Days off in hand': `${inHand} of ${MOST_IN_HAND}`,
  };
  return (
    <Dialog title="Calendar" onClose={onClose}>
      <div class="calendar">
        <Segments<PuzzleRules>
          label="Game"
          value={rules}
          options={PUZZLE_RULES.toReversed().map((each) => [each, capitalised(each)] as const)}
          onChange={setRules}
        />
        <dl class="figures">
          {Object.entries(figures).map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        <div class="stack">
          <Month
            store={store}
            rules={rules}
            from={props.date ?? today.value}
            open={(date) => open({ mode: 'daily', rules, date })}
          />
          <p class="note">
            Choose any day to play it. It counts for the streak until the end of the next day. Every{' '}
            {DAYS_TO_EARN} days in a row earn a day off: one missed day is forgiven, and adds
            nothing to the streak.
          </p>
        </div>
        <TimesChart dailies={dailies} rules={rules} />
      </div>
    </Dialog>
  );
}
