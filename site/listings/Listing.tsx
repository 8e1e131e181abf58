// biome-ignore-all lint/a11y/noNoninteractiveTabindex: a keyboard has to be able to scroll the code.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { CopyButton } from '../ui/CopyButton.tsx';
import type { Program } from './program.ts';
import { tokensOf } from './tokens.ts';
import './listing.css';

interface ListingProps {
  program: Program;
  /** Names the code for screen readers. Two listings on a page need different ones. */
  label: string;
  /** From 0. If the listing's height is limited, it scrolls to keep this line in view. */
  litLine?: number;
  /** Shown beside the Copy button, in place of the language's name. */
  children?: ComponentChildren;
}

/** Unlike scrollIntoView, this never moves the page. */
function reveal(box: HTMLElement): void {
  const line = box.querySelector<HTMLElement>('[aria-current]');
  if (!line) return;
  const above = line.offsetTop - box.scrollTop;
  if (above < 0 || above + line.offsetHeight > box.clientHeight) {
    box.scrollTop += above - (above < 0 ? 1 : 4) * (box.clientHeight / 5);
  }
}

export function Listing({ program, label, litLine, children }: ListingProps): JSX.Element {
  const box = useRef<HTMLElement>(null);
  const lines = useMemo(
    () =>
      program.code
        .trimEnd()
        .split('\n')
        .map((line) => ({
          indent: line.search(/\S/),
          tokens: tokensOf(line, program.language).map(({ text, kind }) =>
            kind ? <span class={kind}>{text}</span> : text,
          ),
        })),
    [program],
  );
  useLayoutEffect(() => {
    if (box.current && litLine !== undefined) reveal(box.current);
  }, [program, litLine]);
  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    const observer = new ResizeObserver(() => reveal(element));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return (
    <div class="listing">
      <div class="listing-bar">
        {children ?? <span class="note">{program.language}</span>}
        <CopyButton text={() => program.code} />
      </div>
      <section ref={box} class="listing-code" aria-label={label} tabIndex={0}>
        <pre>
          {lines.map(({ indent, tokens }, number) => (
            <code
              key={number}
              class={indent < 0 ? 'blank' : undefined}
              style={{ '--indent': indent }}
              aria-current={number === litLine ? 'step' : undefined}
            >
              {tokens}
              {'\n'}
            </code>
          ))}
        </pre>
      </section>
    </div>
  );
}
