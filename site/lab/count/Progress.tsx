import type { ComponentChildren, JSX } from 'preact';
import { duration } from '../../ui/numbers.ts';

export const percent = (fraction: number): string => `${Math.floor(100 * fraction)}%`;

interface ProgressProps {
  /** Of the bar. */
  label: string;
  /** Of the percentage. */
  name: string;
  fraction: number;
  msLeft: number | undefined;
  /** More figures. */
  children?: ComponentChildren;
}

export function Progress({ label, name, fraction, msLeft, children }: ProgressProps): JSX.Element {
  return (
    <div class="count-progress">
      <progress aria-label={label} value={fraction} />
      <dl class="figures">
        <div>
          <dt>{name}</dt>
          <dd>{percent(fraction)}</dd>
        </div>
        <div>
          <dt>Time left</dt>
          <dd>{msLeft === undefined ? 'Timing' : duration(Math.ceil(msLeft / 1000) * 1000)}</dd>
        </div>
        {children}
      </dl>
    </div>
  );
}
