import type { JSX } from 'preact';
import { linkTo } from '../shell/address.ts';
import { Icon } from '../ui/Icon.tsx';
import { useEngine } from '../widgets/engine.ts';
import type { Desk } from './desk.ts';
import { ProgramText } from './ProgramText.tsx';
import { Prose } from './Prose.tsx';

interface HintsProps {
  desk: Desk;
  onOpen(code: string): void;
}

function WorkedSolution({ desk, onOpen }: HintsProps): JSX.Element {
  const { solution, complexity, watch } = desk.exercise;
  return (
    <>
      <h2>A worked solution</h2>
      <ProgramText
        desk={desk}
        code={solution[desk.language]}
        label="Worked solution"
        onOpen={onOpen}
      />
      <p>{complexity}</p>
      <a href={linkTo('watch', watch(useEngine()))}>Follow a search like this in Watch</a>
    </>
  );
}

/** One button opens the hints one by one, then the solution, and then closes them all. */
export function Hints({ desk, onOpen }: HintsProps): JSX.Element {
  const { hints } = desk.exercise;
  const open = desk.openHints;
  const isAllOpen = open > hints.length;
  const next =
    open < hints.length ? `Show hint ${open + 1} of ${hints.length}` : 'Show a worked solution';
  return (
    <section class="code-hints" aria-label="Hints">
      <ol aria-live="polite">
        {hints.slice(0, open).map((text) => (
          <li key={text}>
            <Prose text={text} language={desk.language} />
          </li>
        ))}
      </ol>
      {isAllOpen && <WorkedSolution desk={desk} onOpen={onOpen} />}
      <button key="next" type="button" onClick={() => desk.showHints(isAllOpen ? 0 : open + 1)}>
        <Icon name="hint" />
        {isAllOpen ? 'Hide the hints and the solution' : next}
      </button>
    </section>
  );
}
