import type { Difficulty } from 'nqueens-wasm';
import { dailyOptions } from 'nqueens-wasm/game';
import type { JSX } from 'preact';
import { capitalised, counted } from '../../../bindings/teaching/index.ts';
import { dateText, dayAfter, today, weekdayOf } from '../../saved/games/daily.ts';
import type { Result } from '../../saved/games/results.ts';
import { GRADES, type PuzzleRules } from '../../shell/playable.ts';
import { range } from '../../ui/numbers.ts';
import { clockText } from '../../widgets/game/sentences.ts';
import { type Usual, usualOf } from '../times.ts';

interface Bar {
  name: string;
  note?: string;
  grade: Difficulty;
  usual: Usual | undefined;
}

function Bars({ title, bars, most }: { title: string; bars: Bar[]; most: number }): JSX.Element {
  return (
    <table class="times">
      <caption>{title}</caption>
      <tbody>
        {bars.map(({ name, note, grade, usual }) => (
          <tr key={name}>
            <th scope="row">
              {name} <span class="note">{note}</span>
            </th>
            <td>
              {usual ? (
                <>
                  <span class={`bar ${grade}`} style={{ '--share': usual.milliseconds / most }} />
                  {clockText(usual.milliseconds)}{' '}
                  <span class="note">{counted(usual.count, 'win')}</span>
                </>
              ) : (
                <span class="note">None yet</span>
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface TimesChartProps {
  dailies: Result[];
  rules: PuzzleRules;
}

export function TimesChart({ dailies, rules }: TimesChartProps): JSX.Element {
  const byWeekday = range(0, 6).map((weekday): Bar => {
    const date = dayAfter(today.value, weekday - weekdayOf(today.value));
    const { size, difficulty: grade } = dailyOptions(date, { rules });
    const usual = usualOf(dailies.filter((it) => it.date && weekdayOf(it.date) === weekday));
    return {
      name: dateText(date, { weekday: 'short' }),
      note: `${size} × ${size}, ${grade}`,
      grade,
      usual,
    };
  });
  const byGrade = GRADES.map((grade): Bar => {
    const usual = usualOf(dailies.filter((it) => it.grade === grade));
    return { name: capitalised(grade), grade, usual };
  });
  const most = Math.max(1, ...[...byWeekday, ...byGrade].map((it) => it.usual?.milliseconds ?? 0));
  return (
    <section class="stack">
      <Bars title="Your usual time, by weekday" bars={byWeekday} most={most} />
      <Bars title="By grade" bars={byGrade} most={most} />
      <p class="note">Each is the median of your timed first wins, with or without hints.</p>
    </section>
  );
}
