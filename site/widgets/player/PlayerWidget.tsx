import { useSignalEffect } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useListeners } from '../../ui/events.ts';
import { Boards, Sentence } from './Boards.tsx';
import { Figures } from './Figures.tsx';
import { KeyHelp } from './KeyHelp.tsx';
import { type KeyList, listenForKeys } from './keys.ts';
import { MoreOptions, Options, RivalSelect } from './Options.tsx';
import { openPanels, PanelSwitches, Panels } from './panels/Panels.tsx';
import type { Playback } from './playback.ts';
import type { Player } from './player.ts';
import { Scrubber } from './Scrubber.tsx';
import { Transport } from './Transport.tsx';
import { WorkTable } from './WorkTable.tsx';
import './layout.css';
import './tables.css';
import './player.css';

/** Ticks once a frame, for as long as there is something to do. */
function useClock(playback: Playback): void {
  useSignalEffect(() => {
    if (!playback.needsTicks.value) return;
    let before: number | undefined;
    let request = requestAnimationFrame(function onFrame(now) {
      request = requestAnimationFrame(onFrame);
      playback.tick(now - (before ?? now));
      before = now;
    });
    return () => cancelAnimationFrame(request);
  });
}

interface PlayerWidgetProps {
  /** The same for as long as the widget is shown. Give the widget a key to change it. */
  player: Player;
  /** The host's own buttons, shown at the top. */
  tools?: ComponentChildren;
  /** The host's own keys, for the list. */
  keys?: KeyList;
  /** A way to share the step on show. */
  link?: ComponentChildren;
}

/** A search with its controls and panels. It takes keys only while the focus is inside it. */
export function PlayerWidget({ player, tools, keys, link }: PlayerWidgetProps): JSX.Element {
  const { engine, playback, settings } = player;
  const { run } = playback;
  const root = useRef<HTMLDivElement>(null);
  useClock(playback);
  useListeners(({ signal }) => listenForKeys(root.current as HTMLElement, player, signal), []);

  const isStudying = !!settings.rival || openPanels(player).length > 0;
  const [isOpenAtFirst] = useState(isStudying);
  const mode = `${isStudying ? 'studying' : ''} ${settings.rival ? 'comparing' : ''}`;
  return (
    <div ref={root} class={`stage player ${mode}`} tabIndex={-1}>
      <div class="lectern">
        <Boards player={player} />
        <div class="stack controls">
          {!settings.rival && <Sentence player={player} run={run} />}
          <Transport playback={playback} />
          <Scrubber playback={playback} />
        </div>
      </div>
      <div class="stack desk">
        <div class="scores">
          {!settings.rival && <Figures run={run} />}
          <div class="classroom">
            <KeyHelp player={player} more={keys} />
            {tools}
          </div>
        </div>
        <Options player={player} />
        <details class="extras" open={isOpenAtFirst}>
          <summary>Code, search tree, comparison and more</summary>
          <div class="cluster options">
            <PanelSwitches player={player} />
            <RivalSelect player={player} />
          </div>
        </details>
        {settings.rival && <WorkTable key={run} engine={engine} settings={settings} />}
        <Panels player={player} />
        <MoreOptions player={player} link={link} />
      </div>
    </div>
  );
}
