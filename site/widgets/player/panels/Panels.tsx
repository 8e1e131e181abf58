// biome-ignore-all lint/a11y/noNoninteractiveTabindex: a keyboard has to be able to scroll the panels.

import type { Frame } from 'nqueens-wasm/words';
import type { ComponentChildren, ComponentType, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from '../../../ui/Icon.tsx';
import { Population } from '../genetic/Population.tsx';
import type { Player } from '../player.ts';
// First, so that a panel's own styles outrank these.
import './panels.css';
import { CallStack } from './CallStack.tsx';
import { Code } from './Code.tsx';
import { ConflictChart } from './ConflictChart.tsx';
import { ConflictSets } from './ConflictSets.tsx';
import { Counters } from './Counters.tsx';
import { FoundSolutions } from './FoundSolutions.tsx';
import { FreeSquares } from './FreeSquares.tsx';
import { MethodCard } from './MethodCard.tsx';
import { PANEL_NAMES, type PanelName, suits } from './names.ts';
import { type PanelProps, sideName } from './panel.ts';
import { SearchTree } from './SearchTree.tsx';
import { Trials } from './Trials.tsx';

/** The sentence has its own place, by the board. */
const PANELS: Record<PanelName, { title: string; Content?: ComponentType<PanelProps> }> = {
  sentence: { title: 'Sentence' },
  population: { title: 'Population', Content: Population },
  code: { title: 'Code', Content: Code },
  tree: { title: 'Tree', Content: SearchTree },
  conflicts: { title: 'Conflicts', Content: ConflictChart },
  trials: { title: '1,000 runs', Content: Trials },
  blame: { title: 'Conflict sets', Content: ConflictSets },
  free: { title: 'Free squares', Content: FreeSquares },
  stack: { title: 'Stack', Content: CallStack },
  counters: { title: 'Counters', Content: Counters },
  solutions: { title: 'Found', Content: FoundSolutions },
  method: { title: 'About', Content: MethodCard },
};

export const openPanels = (player: Player): PanelName[] =>
  PANEL_NAMES.filter((name) => PANELS[name].Content && player.shows(name));

interface PanelsProps {
  player: Player;
  children?: ComponentChildren;
}

export function PanelSwitches({ player }: { player: Player }): JSX.Element {
  return (
    <fieldset aria-label="Show">
      {PANEL_NAMES.filter((name) => player.offers(name)).map((name) => (
        <button
          key={name}
          type="button"
          aria-pressed={player.shows(name)}
          onClick={() => player.toggle(name)}
        >
          <Icon name={player.shows(name) ? 'check' : 'plus'} />
          {PANELS[name].title}
        </button>
      ))}
    </fieldset>
  );
}

/**
 * One for each search that it has anything to say about. A new search starts it afresh, except for
 * the trials, whose own fields start new searches.
 */
function Panel({ player, name }: { player: Player; name: PanelName }): JSX.Element {
  const { title, Content } = PANELS[name];
  const runs = player.playback.state.runs.value;
  const frames = player.playback.readableFrames.value;
  return (
    <>
      {runs.map(
        (run, side) =>
          Content &&
          suits(name, run.search.method) && (
            <section
              key={side}
              class={`card panel ${name}-panel`}
              aria-label={sideName(title, player, run)}
            >
              {runs.length > 1 && <p class="note whose">{run.search.method.card.title}</p>}
              <Content
                key={name === 'trials' || run}
                player={player}
                run={run}
                frame={frames[side] as Frame}
              />
            </section>
          ),
      )}
    </>
  );
}

/** The open panels, and then the children, in a box that scrolls if they do not fit. */
export function Panels({ player, children }: PanelsProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const open = openPanels(player);
  const before = useRef(open);
  useLayoutEffect(() => {
    const opened = open.find((name) => !before.current.includes(name));
    before.current = open;
    const panel = opened && box.current?.querySelector<HTMLElement>(`.${opened}-panel`);
    // Unlike scrollIntoView, this never moves the page.
    if (panel) box.current?.scrollTo(0, panel.offsetTop);
  }, [String(open)]);
  return (
    <div ref={box} class="panels" tabIndex={0}>
      {open.map((name) => (
        <Panel key={name} player={player} name={name} />
      ))}
      {children}
    </div>
  );
}
