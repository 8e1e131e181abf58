import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useListeners } from '../../ui/events.ts';
import { Icon, IconButton } from '../../ui/Icon.tsx';
import { TransportButtons } from '../../ui/TransportButtons.tsx';
import { useTicks } from '../../ui/transport.ts';
import { BoardLegend } from './Boards.tsx';
import { Figures } from './Figures.tsx';
import { KeyHelp } from './KeyHelp.tsx';
import { type KeyList, listenForKeys } from './keys.ts';
import { chromeFor } from './layout.ts';
import { MoreOptions, Options } from './Options.tsx';
import { SpeedSlider, StrideSelect } from './Pace.tsx';
import { PanelSwitches } from './panels/Panels.tsx';
import type { Player } from './player.ts';
import { PredictButton, QuizControls, QuizOptions, QuizTitle } from './predict/Predict.tsx';
import { Scrubber } from './Scrubber.tsx';
import { useSize } from './useSize.ts';
import { View } from './View.tsx';
import './layout.css';
import './tables.css';
import './player.css';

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

/**
 * A search with its controls and panels. Its first screen fills its parent, and the settings that
 * do not fit there follow. It takes keys only while the focus is inside it.
 */
export function PlayerWidget({ player, tools, keys, link }: PlayerWidgetProps): JSX.Element {
  const { playback } = player;
  const quiz = player.quiz.value;
  const root = useRef<HTMLDivElement>(null);
  const screen = useRef<HTMLDivElement>(null);
  const settings = useRef<HTMLDivElement>(null);
  const chrome = chromeFor(useSize(screen));
  useTicks(playback);
  useListeners(({ signal }) => listenForKeys(root.current as HTMLElement, player, signal), []);

  /** Brings the board back into view, and gives it the keys that a field had. */
  function returnToBoard(): void {
    root.current?.focus({ preventScroll: true });
    screen.current?.scrollIntoView({ block: 'nearest' });
  }

  function goToSettings(): void {
    settings.current?.focus({ preventScroll: true });
    settings.current?.scrollIntoView({ block: 'nearest' });
  }

  // A question is answered on the board, so the keyboard is taken there.
  const question = quiz?.question.value;
  useLayoutEffect(() => {
    if (!question || !root.current?.matches(':focus-within')) return;
    if (settings.current?.matches(':focus-within')) return;
    root.current
      .querySelector<HTMLElement>('[role=gridcell][tabindex="0"]')
      ?.focus({ preventScroll: true });
  }, [question]);

  const classes = Object.entries({
    player: true,
    narrow: chrome.isNarrow,
    cramped: chrome.isCramped,
    short: chrome.isShort,
    'one-bar': chrome.hasOneBar,
    'all-fields': chrome.fields === 'all',
  }).flatMap(([name, isSo]) => (isSo ? name : []));
  const switches = (
    <PanelSwitches player={player}>
      {quiz && (
        <button type="button" onClick={goToSettings}>
          <Icon name="link" />
          Set for a class
        </button>
      )}
    </PanelSwitches>
  );
  const legend = !quiz && <BoardLegend player={player} />;
  const stride = !quiz && <StrideSelect playback={playback} />;
  const help = <KeyHelp player={player} more={keys} />;
  const sharing = (
    <>
      {link}
      {chrome.isNarrow && help}
    </>
  );
  return (
    <div ref={root} class={classes.join(' ')} tabIndex={-1}>
      <div ref={screen} class="screen">
        <div class="header">
          {quiz ? <QuizTitle player={player} /> : <Options player={player} upTo={chrome.fields} />}
          <div class="classroom">
            <PredictButton player={player} />
            <IconButton icon="settings" label="More settings" isQuiet onClick={goToSettings} />
            {!chrome.isNarrow && help}
            {tools}
          </div>
        </div>
        <View player={player} chrome={chrome} />
        {chrome.hasSwitches && (
          <div class="footer">
            {chrome.hasLegend && legend}
            {switches}
          </div>
        )}
        {quiz ? (
          <QuizControls player={player} quiz={quiz} />
        ) : (
          <div class="controls">
            <TransportButtons of={playback} />
            <Scrubber playback={playback} />
            <SpeedSlider playback={playback} />
            {chrome.hasStride && stride}
          </div>
        )}
      </div>
      <div ref={settings} class="stack settings" tabIndex={-1}>
        {!chrome.hasSwitches && switches}
        {!chrome.hasLegend && legend}
        {quiz ? (
          <QuizOptions player={player} exercise={quiz.state.exercise} link={sharing} />
        ) : (
          <>
            {chrome.fields !== 'all' && <Options player={player} after={chrome.fields} />}
            <MoreOptions player={player} onDone={returnToBoard}>
              {!chrome.hasStride && stride}
            </MoreOptions>
            <div class="cluster">{sharing}</div>
            {!player.settings.rival && (chrome.isNarrow || chrome.isShort) && (
              <Figures run={playback.run} />
            )}
          </>
        )}
      </div>
    </div>
  );
}
