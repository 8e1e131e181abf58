import type { ComponentType, JSX } from 'preact';
import { Icon } from '../../../ui/Icon.tsx';
import { PANEL_NAMES, type PanelName, type Player } from '../player.ts';
import { CallStack } from './CallStack.tsx';
import { Code } from './Code.tsx';
import { ConflictChart } from './ConflictChart.tsx';
import { Counters } from './Counters.tsx';
import { FoundSolutions } from './FoundSolutions.tsx';
import { FreeSquares } from './FreeSquares.tsx';
import { MethodCard } from './MethodCard.tsx';
import type { PanelProps } from './panel.ts';
import { SearchTree } from './SearchTree.tsx';
import './panels.css';

/** The sentence has its own place, by the board. */
const PANELS: Record<PanelName, { title: string; Content?: ComponentType<PanelProps> }> = {
  sentence: { title: 'Sentence' },
  code: { title: 'Code', Content: Code },
  tree: { title: 'Tree', Content: SearchTree },
  conflicts: { title: 'Conflicts', Content: ConflictChart },
  free: { title: 'Free squares', Content: FreeSquares },
  stack: { title: 'Stack', Content: CallStack },
  counters: { title: 'Counters', Content: Counters },
  solutions: { title: 'Found', Content: FoundSolutions },
  method: { title: 'About', Content: MethodCard },
};

export const openPanels = (player: Player): PanelName[] =>
  PANEL_NAMES.filter((name) => PANELS[name].Content && player.shows(name));

export function PanelSwitches({ player }: { player: Player }): JSX.Element {
  const { rival } = player.settings;
  const { method } = player.playback.run.search;
  return (
    <fieldset class="field">
      <legend>{rival ? `Show, for ${method.card.title.toLowerCase()}` : 'Show'}</legend>
      <div class="switches">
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
      </div>
    </fieldset>
  );
}

export function Panels({ player }: { player: Player }): JSX.Element {
  const { run, readableFrame } = player.playback;
  return (
    <div class="panels">
      {openPanels(player).map((name) => {
        const { title, Content } = PANELS[name];
        return (
          <section key={name} class={`card panel ${name}-panel`} aria-label={title}>
            {Content && <Content key={run} player={player} run={run} frame={readableFrame.value} />}
          </section>
        );
      })}
    </div>
  );
}
