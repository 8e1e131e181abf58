import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { linkTo, type ViewProps, writeAddress } from '../shell/address.ts';
import { ParamReader } from '../shell/params.ts';
import { Backtracking } from './Backtracking.tsx';
import { ByHand } from './ByHand.tsx';
import { ColourSplit } from './ColourSplit.tsx';
import { Effort } from './Effort.tsx';
import { LocalSearch } from './LocalSearch.tsx';
import { Questions } from './Questions.tsx';
import { Symmetry } from './Symmetry.tsx';
import { ThePuzzle } from './ThePuzzle.tsx';
import { Writing } from './Writing.tsx';
import './learn.css';

// The names are part of the site's addresses.
const SECTIONS = [
  ['rules', 'The puzzle', ThePuzzle],
  ['by-hand', 'Solving it by hand', ByHand],
  ['effort', 'Why not try everything?', Effort],
  ['backtracking', 'Backtracking', Backtracking],
  ['writing', 'Writing it', Writing],
  ['local-search', 'Local search', LocalSearch],
  ['symmetry', 'Turns and mirrors', Symmetry],
  ['counter', 'How our counter works', ColourSplit],
  ['questions', 'Questions', Questions],
] as const;

function goTo(section: string): void {
  const heading = document.getElementById(section);
  heading?.scrollIntoView();
  heading?.focus({ preventScroll: true });
}

export function Learn({ params }: ViewProps): JSX.Element {
  useEffect(() => {
    const section = new ParamReader(params).word(
      'section',
      SECTIONS.map(([name]) => name),
    );
    if (params.has('section')) goTo(section);
  }, [params]);
  return (
    <div class="learn">
      <h1>Eight queens, and any number</h1>
      <nav aria-label="Sections">
        <ol>
          {SECTIONS.map(([section, title]) => (
            <li key={section}>
              <a
                href={linkTo('learn', { section })}
                onClick={(event) => {
                  // Following the link would open the view afresh, and reset its figures.
                  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
                  event.preventDefault();
                  writeAddress('learn', { section }, 'push');
                  goTo(section);
                }}
              >
                {title}
              </a>
            </li>
          ))}
        </ol>
      </nav>
      <article>
        {SECTIONS.map(([section, title, Section]) => (
          <section key={section} class="lesson" aria-labelledby={section}>
            <h2 id={section} tabIndex={-1}>
              {title}
            </h2>
            <Section />
          </section>
        ))}
      </article>
    </div>
  );
}
