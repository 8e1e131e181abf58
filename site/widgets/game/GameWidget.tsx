import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useListeners } from '../../ui/events.ts';
import { EngineContext } from '../engine.ts';
import { fitInto, type Room } from './fit.ts';
import { GameBoard } from './GameBoard.tsx';
import { Heading } from './Heading.tsx';
import { Questions, Switches } from './Help.tsx';
import { Instructions } from './Instructions.tsx';
import { onHistoryKey } from './keys.ts';
import { namesClues, namesPlaces } from './sentences.ts';
import { type Action, Tools } from './Tools.tsx';
import type { Table } from './table.ts';
import './game.css';
import './fitted.css';

interface GameWidgetProps {
  table: Table;
  /** Whether the game is what its page is about. */
  isMain?: boolean;
  /** The space to fill. Without one, the game is as tall as it needs to be. */
  room?: Room;
  /** What the main button does after a win. By default, the board is played again. */
  next?: Action;
  /** Whether a view has put something in front of the game. */
  isCovered?: boolean;
  /** The places for a view's own parts: over the board, in the heading, and above the tools. */
  cover?: ComponentChildren;
  title?: ComponentChildren;
  news?: ComponentChildren;
  /** What stands below the tools. By default, that is the help and the instructions. */
  children?: ComponentChildren;
}

/** The questions may be a screen below their answers. */
export function showBoardIn(root: Element | null): void {
  for (const part of ['.field-of-play', '.sentence']) {
    root?.querySelector(part)?.scrollIntoView({ block: 'nearest' });
  }
}

/** Runs the clock while the game is shown, on a page that can be seen. */
function useClock(props: GameWidgetProps, root: RefObject<HTMLElement | null>): void {
  const { table, isMain = false, isCovered = false } = props;
  useListeners(
    (options) => {
      const element = root.current as HTMLElement;
      const page = element.ownerDocument;
      let isInView = isMain;
      const watch = (): void =>
        table.setWatched(isInView && !isCovered && page.visibilityState === 'visible');
      // A game in another's page may be far down it, or on a later slide.
      const observer = new IntersectionObserver((entries) => {
        isInView = entries.at(-1)?.isIntersecting ?? isInView;
        watch();
      });
      if (!isMain) observer.observe(element);
      page.addEventListener('visibilitychange', watch, options);
      page.defaultView?.addEventListener('pageshow', watch, options);
      page.defaultView?.addEventListener('pagehide', () => table.setWatched(false), options);
      // The window that takes over may be showing the same game.
      page.defaultView?.addEventListener('blur', () => table.saveTime(), options);
      const stops = [
        table.settings.timer.subscribe(watch),
        table.isReading.subscribe(() => table.saveTime()),
        table.game.subscribe(() => table.runClock()),
      ];
      options.signal.addEventListener('abort', () => {
        for (const stop of stops) stop();
        observer.disconnect();
        table.setWatched(false);
      });
    },
    [table, isCovered],
  );
  useLayoutEffect(() => () => table.coach.dismiss(), [table]);
}

/**
 * A game, whole. Any number can stand on a page, and each takes keys only while it has the focus.
 *
 * @example
 * <GameWidget table={new Table(engine, inMemory(newRecord({ size: 8 })))} />
 */
export function GameWidget(props: GameWidgetProps): JSX.Element {
  const { table, room, next, cover, title, news, children } = props;
  const root = useRef<HTMLDivElement>(null);
  useClock(props, root);
  const fit = room && fitInto(room);
  const { move, text } = table.words.value;
  const classes = [
    'game',
    fit && `fitted ${fit.shape} ${fit.hasLegend ? '' : 'no-legend'}`,
    (namesPlaces(text) || table.showsZoom.value) && 'names-places',
    (table.coach.stage.value || namesClues(text)) && 'names-marks',
  ];

  return (
    <EngineContext.Provider value={table.engine}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the controls inside. */}
      <div
        ref={root}
        class={classes.filter(Boolean).join(' ')}
        style={{ '--side': fit?.side }}
        onKeyDown={(event) => onHistoryKey(table, event)}
      >
        <div class="game-layout">
          <Heading table={table}>{title}</Heading>
          <GameBoard table={table} cover={cover} />
          <div class="stack panel">
            <p class={table.isSolved.value ? 'sentence won' : 'sentence'} role="status">
              <span>
                <span class="move">{move}</span>
                {text}
              </span>
            </p>
            {news}
            <Tools table={table} next={next} />
            {children ?? (
              <>
                <div class="help">
                  <Questions table={table} onAsk={() => showBoardIn(root.current)} />
                  <Switches table={table} />
                </div>
                <Instructions table={table} />
              </>
            )}
          </div>
        </div>
      </div>
    </EngineContext.Provider>
  );
}
