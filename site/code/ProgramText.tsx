import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Listing } from '../listings/Listing.tsx';
import type { Desk } from './desk.ts';
import { LANGUAGE_NAMES } from './labels.ts';

interface ProgramTextProps {
  desk: Desk;
  code: string;
  label: string;
  onOpen(code: string): void;
  /** More buttons. */
  children?: ComponentChildren;
}

/** A program to read, which can take the draft's place in the editor. */
export function ProgramText({
  desk,
  code,
  label,
  onOpen,
  children,
}: ProgramTextProps): JSX.Element {
  const language = LANGUAGE_NAMES[desk.language];
  const program = useMemo(() => ({ language, source: code, code, marks: {} }), [language, code]);
  return (
    <Listing program={program} label={label}>
      <div class="cluster">
        <button type="button" onClick={() => onOpen(code)}>
          Open in the editor
        </button>
        {children}
      </div>
    </Listing>
  );
}
