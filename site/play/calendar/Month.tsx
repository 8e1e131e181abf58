import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { dateText, dayAfter, today, weekdayOf } from '../../saved/games/daily.ts';
import type { Store } from '../../saved/games/store.ts';
import type { PuzzleRules } from '../../shell/playable.ts';
import { IconButton } from '../../ui/Icon.tsx';
import { range } from '../../ui/numbers.ts';
import { DayMark } from './DayMark.tsx';
import { type Day, daysOf, descriptionOf, footnoteOf } from './days.ts';

const KEY = { solved: 'Solved in time', late: 'Solved later', forgiven: 'Forgiven' } as const;
const STRIDES: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

const firstOfMonth = (date: string): string => `${date.slice(0, 8)}01`;

function onArrow(event: KeyboardEvent): void {
  const stride = STRIDES[event.key];
  if (!stride || event.altKey || event.metaKey) return;
  const buttons = [...(event.currentTarget as HTMLElement).querySelectorAll('button')];
  buttons[buttons.indexOf(event.target as HTMLButtonElement) + stride]?.focus();
  event.preventDefault();
}

interface MonthProps {
  store: Store;
  rules: PuzzleRules;
  /** It opens at this date's month. */
  from: string;
  open(date: string): void;
}

export function Month({ store, rules, from, open }: MonthProps): JSX.Element {
  const [first, setFirst] = useState(firstOfMonth(from));
  const next = firstOfMonth(dayAfter(first, 31));
  const dates = range(0, 30)
    .map((days) => dayAfter(first, days))
    .filter((date) => date < next);
  const tabStop = dates.includes(from) && from <= today.value ? from : first;
  const name = dateText(first, { month: 'long', year: 'numeric' });
  // A day may be solved before it has come here, by a traveller or from a friend's link.
  const isToCome = ({ date, look }: Day): boolean => date > today.value && look === 'open';
  return (
    <section class="month">
      <div class="turner">
        <IconButton
          icon="back"
          label="Previous month"
          isQuiet
          onClick={() => setFirst(firstOfMonth(dayAfter(first, -1)))}
        />
        <h3 aria-live="polite">{name}</h3>
        <IconButton
          icon="forward"
          label="Next month"
          isQuiet
          isUnavailable={next > today.value}
          onClick={() => setFirst(next)}
        />
      </div>
      <div class="days weekdays" aria-hidden="true">
        {range(0, 6).map((weekday) => (
          <span key={weekday}>
            {dateText(dayAfter(first, weekday - weekdayOf(first)), { weekday: 'short' })}
          </span>
        ))}
      </div>
      <ol class="days" aria-label={name} onKeyDown={onArrow}>
        {daysOf(store, rules, dates).map((day) => (
          <li key={day.date} style={{ gridColumn: weekdayOf(day.date) + 1 }}>
            <button
              type="button"
              class={day.look}
              tabIndex={day.date === tabStop ? 0 : -1}
              disabled={isToCome(day)}
              aria-current={day.date === today.value && 'date'}
              aria-label={descriptionOf(day)}
              title={descriptionOf(day)}
              onClick={() => open(day.date)}
            >
              {Number(day.date.slice(8))}
              <DayMark look={day.look} />
              <small>{footnoteOf(day)}</small>
            </button>
          </li>
        ))}
      </ol>
      <ul class="legend" aria-label="Legend">
        {Object.entries(KEY).map(([look, text]) => (
          <li key={look}>
            <DayMark look={look as keyof typeof KEY} />
            {text}
          </li>
        ))}
      </ul>
    </section>
  );
}
