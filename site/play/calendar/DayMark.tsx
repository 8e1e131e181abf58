import type { JSX } from 'preact';
import { dateText, dayAfter, today } from '../../saved/games/daily.ts';
import type { Store } from '../../saved/games/store.ts';
import type { PuzzleRules } from '../../shell/playable.ts';
import { Icon } from '../../ui/Icon.tsx';
import { range } from '../../ui/numbers.ts';
import { type Day, daysOf, descriptionOf } from './days.ts';
import './calendar.css';

const ICONS = { solved: 'check', late: 'check', forgiven: 'shield' } as const;

export function DayMark({ look }: Pick<Day, 'look'>): JSX.Element {
  return (
    <span class={`day-mark ${look}`}>
      {look !== 'open' && look !== 'begun' && <Icon name={ICONS[look]} />}
    </span>
  );
}

export function LastWeek({ store, rules }: { store: Store; rules: PuzzleRules }): JSX.Element {
  const dates = range(-6, 0).map((days) => dayAfter(today.value, days));
  return (
    <ol class="last-week" aria-label="The last seven days">
      {daysOf(store, rules, dates).map((day) => (
        <li key={day.date} title={descriptionOf(day)}>
          <DayMark look={day.look} />
          <span aria-hidden="true">{dateText(day.date, { weekday: 'narrow' })}</span>
          <span class="visually-hidden">{descriptionOf(day)}</span>
        </li>
      ))}
    </ol>
  );
}
