import type { JSX } from 'preact';
import { CopyButton } from '../../ui/CopyButton.tsx';
import type { Language } from '../sandbox/job.ts';

/** The line that is offered to a program that keeps bit masks alone. */
export const SHOW_CALLS: Record<Language, string> = {
  python: 'show(row, bit.bit_length() - 1)',
  javascript: 'show(row, Math.log2(bit));',
};

export function NoBoard({ language }: { language: Language }): JSX.Element {
  return (
    <div class="card no-board">
      <p>
        <strong>No board was found in your program.</strong> None of its variables had queens placed
        in it, as happens with bit masks alone.
      </p>
      <p>
        To see one, call <code>show(row, col)</code> where a queen is placed. If her column is the
        one bit of <code>bit</code>, add this line:
      </p>
      <p class="call">
        <code>{SHOW_CALLS[language]}</code>
        <CopyButton text={() => SHOW_CALLS[language]} />
      </p>
      <p class="note">It does nothing in Run and Submit, so it can stay.</p>
    </div>
  );
}
