import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useListeners } from '../../ui/events.ts';
import { Icon, IconButton } from '../../ui/Icon.tsx';
import { TransportButtons } from '../../ui/TransportButtons.tsx';
import { useTicks } from '../../ui/transport.ts';
import { BoardLegend } from './Boards.tsx';
import { Figures } from './Figures.tsx';
import { KeyHelp } from './KeyHelp.tsx';
import { type KeyList, listenForKeys } from './keys.ts';
import { chromeFor } from './layout.ts';
import { LocalFields, MethodField, SearchFields, SizeField, ViewFields } from './Options.tsx';
import { SpeedSlider } from './Pace.tsx';
import { PanelSwitches } from './panels/Panels.tsx';
import type { Player } from './player.ts';
import { PredictButton, QuizControls, QuizOptions, QuizTitle } from './predict/Predict.tsx';
import { Scrubber } from './Scrubber.tsx';
import { useSize } from './useSize.ts';
import { Spilled, View } from './View.tsx';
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

/** Queens that clash leave no step to take, so the offer to move them has the place of Play. */
function TransportOrOffer({ player }: { player: Player }): JSX.Element {
  const { playback } = player;
  return player.orderOfOffer.value ? (
    <div class="transport">
      <button type="button" class="primary play" onClick={() => player.useAsStart()}>
        Use as a start
      </button>
    </div>
  ) : (
    <TransportButtons of={playback} />
  );
}

/**
 * A search with its controls and panels. Its first screen fills its parent, and the settings follow
 * below, until a button lifts them up beside the board. It takes keys only while it has the focus.
 */
export function PlayerWidget({ player, tools, keys, link }: PlayerWidgetProps): JSX.Element {
  const { playback } = player;
  const quiz = player.quiz.value;
  const root = useRef<HTMLDivElement>(null);
  const screen = useRef<HTMLDivElement>(null);
  const settings = useRef<HTMLDivElement>(null);
  const chrome = chromeFor(useSize(screen));
  const [isLifted, setLifted] = useState(false);
  const [isUnfolded, setUnfolded] = useState(false);
  useTicks(playback);
  useListeners(({ signal }) => listenForKeys(root.current as HTMLElement, player, signal), []);

  /** Brings the board back into view, and gives it the keys that a field had. */
  function returnToBoard(): void {
    setLifted(false);
    root.current?.focus({ preventScroll: true });
    screen.current?.scrollIntoView({ block: 'nearest' });
  }

  function toggleSettings(): void {
    setLifted(!isLifted);
    if (!isLifted) settings.current?.focus({ preventScroll: true });
  }

  function closeOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || !isLifted || (event.target as Element).closest('dialog')) return;
    event.preventDefault();
    returnToBoard();
  }

  // A question is answered on the board, so the keyboard is taken there.
  const question = quiz?.question.value;
  useLayoutEffect(() => {
    if (!question || !root.current?.matches(':focus-within')) return;
    if (settings.current?.matches(':focus-within')) return;
    setLifted(false);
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
  }).flatMap(([name, isSo]) => (isSo ? name : []));
  const hasSwitches = chrome.hasFooter && (quiz ? !chrome.isNarrow : isUnfolded);
  const switches = <PanelSwitches player={player} />;
  const legend = !quiz && <BoardLegend player={player} />;
  // In a narrow header, it makes way for the size.
  const isPredictBelow = chrome.isNarrow && chrome.hasSize;
  const isSmall = chrome.isNarrow || chrome.isShort;
  const sharing = (
    <div class="cluster">
      {link}
      <KeyHelp player={player} more={keys} />
    </div>
  );
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears Escape from its controls.
    <div ref={root} class={classes.join(' ')} tabIndex={-1} onKeyDown={closeOnEscape}>
      <div ref={screen} class="screen">
        <div class="header">
          {quiz ? (
            <QuizTitle player={player} />
          ) : (
            <div class="cluster options">
              <MethodField player={player} />
              {chrome.hasSize && <SizeField player={player} />}
            </div>
          )}
          <div class="classroom">
            {!isPredictBelow && <PredictButton player={player} />}
            <button
              type="button"
              class={chrome.hasOneBar ? 'quiet' : 'quiet icon-button'}
              aria-expanded={isLifted}
              onClick={toggleSettings}
            >
              <Icon name="settings" />
              <span class={chrome.hasOneBar ? undefined : 'visually-hidden'}>More settings</span>
            </button>
            {tools}
          </div>
        </div>
        <View player={player} chrome={chrome} />
        {chrome.hasFooter && (
          <div class="footer">
            {chrome.hasLegend && legend}
            <div class="switches">
              {isPredictBelow && <PredictButton player={player} />}
              {quiz ? (
                <button type="button" onClick={toggleSettings}>
                  <Icon name="link" />
                  Set for a class
                </button>
              ) : (
                <button
                  type="button"
                  aria-expanded={isUnfolded}
                  onClick={() => setUnfolded(!isUnfolded)}
                >
                  <Icon name={isUnfolded ? 'close' : 'plus'} />
                  <span class={isUnfolded ? 'visually-hidden' : undefined}>
                    Panels
                    {!chrome.isNarrow &&
                      `: code, ${player.offers('trials') ? 'runs' : 'tree'} and more`}
                  </span>
                </button>
              )}
              {hasSwitches && switches}
            </div>
          </div>
        )}
        {quiz ? (
          <QuizControls player={player} quiz={quiz} />
        ) : (
          <div class="controls">
            <TransportOrOffer player={player} />
            <Scrubber playback={playback} />
            <SpeedSlider playback={playback} />
          </div>
        )}
      </div>
      <Spilled player={player} chrome={chrome} />
      <div
        ref={settings}
        class={isLifted ? 'stack settings card lifted' : 'stack settings'}
        tabIndex={-1}
      >
        {isLifted && (
          <IconButton icon="close" label="Close the settings" isQuiet onClick={returnToBoard} />
        )}
        {quiz ? (
          <QuizOptions player={player} quiz={quiz} />
        ) : (
          <>
            <div class="cluster options">
              {!chrome.hasSize && <SizeField player={player} />}
              <SearchFields player={player} />
            </div>
            {player.methods.some(({ isLocal }) => isLocal) && (
              <LocalFields player={player} onDone={returnToBoard} />
            )}
            <ViewFields player={player} onDone={returnToBoard} />
          </>
        )}
        {!hasSwitches && <div class="switches">{switches}</div>}
        {sharing}
        {!chrome.hasLegend && legend}
        {!quiz && !player.settings.rival && isSmall && <Figures run={playback.run} />}
      </div>
    </div>
  );
}
