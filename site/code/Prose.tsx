import type { JSX } from 'preact';
import { translated } from './labels.ts';
import type { Language } from './sandbox/job.ts';

/** Words in which what stands between backticks is code. */
export function Prose({ text, language }: { text: string; language: Language }): JSX.Element {
  return (
    <>
      {text
        .split('`')
        .map((part, index) =>
          index % 2 === 1 ? <code key={index}>{translated(part, language)}</code> : part,
        )}
    </>
  );
}
