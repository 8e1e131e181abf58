// biome-ignore-all lint/a11y/noNoninteractiveTabindex: a keyboard has to be able to scroll the list.
import type { JSX } from 'preact';
import type { Language } from '../sandbox/job.ts';
import { textOf } from '../sandbox/text.ts';
import type { Shot } from './shots.ts';

export function Variables({ shot, language }: { shot: Shot; language: Language }): JSX.Element {
  const { name, depth, variables, changed } = shot;
  // The short ones, such as row and col, are those that change most.
  const ordered = [...variables].toSorted(
    ([, a], [, b]) => Number(typeof a === 'object' && !!a) - Number(typeof b === 'object' && !!b),
  );
  return (
    <section class="variables" aria-label="Variables" tabIndex={0}>
      <p class="note">
        In <code>{name}</code>
        {depth > 1 && `, ${depth} calls deep`}
      </p>
      <dl>
        {ordered.map(([variable, value]) => (
          <div key={variable} class={changed.includes(variable) ? 'changed' : undefined}>
            <dt>{variable}</dt>
            <dd>{textOf(value, language)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
