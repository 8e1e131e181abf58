import type { JSX } from 'preact';
import { Icon } from '../../../ui/Icon.tsx';
import type { Player } from '../player.ts';
import { PANELS } from './contents.ts';
import { PANEL_NAMES, type PanelName } from './names.ts';
import './panels.css';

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
