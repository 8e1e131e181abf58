// biome-ignore-all lint/a11y/noNoninteractiveTabindex: a keyboard has to be able to scroll the panels.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from '../../../ui/Icon.tsx';
import type { Player } from '../player.ts';
import type { Frame } from '../run.ts';
import { PANELS } from './contents.ts';
import { PANEL_NAMES, type PanelName, suits } from './names.ts';
import { sideName } from './panel.ts';
import './panels.css';

export const openPanels = (player: Player): PanelName[] =>
  PANEL_NAMES.filter((name) => PANELS[name].Content && player.shows(name));

interface PanelsProps {
  player: Player;
  children?: ComponentChildren;
}

export function PanelSwitches({ player, children }: PanelsProps): JSX.Element {
  return (
    <fieldset class="switches" aria-label="Show">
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
      {children}
    </fieldset>
  );
}

/** One for each search that it has anything to say about. */
function Panel({ player, name }: { player: Player; name: PanelName }): JSX.Element {
  const { title, Content } = PANELS[name];
  const runs = player.playback.runs.value;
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
              <Content key={run} player={player} run={run} frame={frames[side] as Frame} />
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
