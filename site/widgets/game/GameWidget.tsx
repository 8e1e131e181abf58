import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useRef } from 'preact/hooks';
import { useListeners } from '../../ui/events.ts';
import { rulesOf } from '../board/boards.ts';
import { EngineContext } from '../engine.ts';
import { fitInto, type Room } from './fit.ts';
import { GameBoard } from './GameBoard.tsx';
import { Heading } from './Heading.tsx';
import { Help } from './Help.tsx';
import { Instructions } from './Instructions.tsx';
import { onHistoryKey } from './keys.ts';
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
  /** The places for a view's own parts: over the board, under the tools, and in the two lists. */
  cover?: ComponentChildren;
  chooser?: ComponentChildren;
  links?: ComponentChildren;
  folds?: ComponentChildren;
}

/** Runs the clock while the game is shown, on a page that can be seen. */
function useClock(table: Table, root: RefObject<HTMLElement | null>, isMain: boolean): void {
  useListeners(
    (options) => {
      const element = root.current as HTMLElement;
      const page = element.ownerDocument;
      let isInView = isMain;
      const watch = (): void => table.setWatched(isInView && page.visibilityState === 'visible');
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
        table.game.subscribe(() => table.runClock()),
      ];
      options.signal.addEventListener('abort', () => {
        for (const stop of stops) stop();
        observer.disconnect();
        table.coach.dismiss();
        table.setWatched(false);
      });
    },
    [table],
  );
}

/**
 * A game, whole. Any number can stand on a page, and each takes keys only while it has the focus.
 *
 * @example
 * <GameWidget table={new Table(engine, inMemory(newGame({ size: 8 })))} />
 */
export function GameWidget(props: GameWidgetProps): JSX.Element {
  const { table, isMain = false, room, next, cover, chooser, links, folds } = props;
  const root = useRef<HTMLDivElement>(null);
  useClock(table, root, isMain);
  const fit = room && fitInto(room);

  /** On a phone, the questions are a screen below their answers. */
  function showAnswer(): void {
    for (const part of ['.field-of-play', '.sentence'])
      root.current?.querySelector(part)?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <EngineContext.Provider value={table.engine}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the controls inside. */}
      <div
        ref={root}
        class={fit ? `game fitted ${fit.shape} ${fit.hasLegend ? '' : 'no-legend'}` : 'game'}
        style={{ '--side': fit?.side }}
        onKeyDown={(event) => onHistoryKey(table, event)}
      >
        <div class="game-layout">
          <Heading table={table} isMain={isMain} />
          <GameBoard table={table} cover={cover} />
          <div class="stack panel">
            <p class={table.isSolved.value ? 'sentence won' : 'sentence'} role="status">
              {table.sentence.value}
            </p>
            <Tools table={table} next={next} />
            {chooser}
            <Help table={table} onAsk={showAnswer}>
              {links}
            </Help>
            <div class="folds">
              <Instructions rules={rulesOf(table.board)} />
              {folds}
            </div>
          </div>
        </div>
      </div>
    </EngineContext.Provider>
  );
}
