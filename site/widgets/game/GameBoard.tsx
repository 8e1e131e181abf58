import type { Stage } from 'nqueens-wasm/words';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Board } from '../board/Board.tsx';
import { Legend } from '../board/Legend.tsx';
import { squareOf } from '../board/SquareGrid.tsx';
import { onSquareKey } from './keys.ts';
import { isFreePlay } from './record.ts';
import { sceneFor } from './scene.ts';
import type { Table } from './table.ts';
import { usePointer } from './usePointer.ts';
import './game-board.css';

/** Of a hint's own marks while it is on show, and else of the game's. */
function GameLegend({ table, stage }: { table: Table; stage?: Stage }): JSX.Element {
  const { queens, blocked, regions } = table.board;
  const isFree = isFreePlay(table.game.value);
  const attacked = regions ? 'faintCross' : 'attacked';
  return (
    <Legend
      hasRegions={!!regions}
      entries={
        stage
          ? [
              !!stage.lines?.length && !stage.dots && 'look',
              !!stage.needsAttacks && attacked,
              !!stage.ghosts?.length && 'ghost',
              !!stage.dots?.length && 'dot',
              !!stage.doomed?.length && 'doomed',
            ]
          : [
              queens.length > 0 && 'given',
              blocked.length > 0 && 'blocked',
              isFree && 'newest',
              'clash',
              table.showsAttacks && attacked,
              'cross',
            ]
      }
    />
  );
}

interface GameBoardProps {
  table: Table;
  /** Drawn while no hint is. */
  guide?: Stage;
  cover?: ComponentChildren;
}

export function GameBoard({ table, guide, cover }: GameBoardProps): JSX.Element {
  const { size, regions } = table.board;
  const hint = table.coach.stage.value;
  const isZoomed = table.showsZoom.value;
  const { preview, handlers } = usePointer(table);
  const keys = regions ? 'Q places' : 'Enter places';

  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = frame.current as HTMLElement;
    const { row, col } = table.latestSquare ?? { row: size / 2, col: size / 2 };
    const side = box.scrollWidth / size;
    box.scrollTo(
      (col + 0.5) * side - box.clientWidth / 2,
      (row + 0.5) * side - box.clientHeight / 2,
    );
  }, [isZoomed]);

  function onKeyDown(event: KeyboardEvent): void {
    const square = squareOf(event.target);
    if (square) onSquareKey(table, square, event);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the events come from the grid inside.
    <div
      class={table.isSolved.value ? 'field-of-play won' : 'field-of-play'}
      style={{ '--size': size }}
      onKeyDown={onKeyDown}
      {...handlers}
    >
      <div ref={frame} class={isZoomed ? 'board-frame zoomed' : 'board-frame'}>
        <Board
          scene={sceneFor(table, (preview ? undefined : hint) ?? guide, preview)}
          label={`Your board. ${keys} or lifts a queen, X crosses a square out, and H gives a hint.`}
          onPress={(square) => table.tap(square)}
        />
      </div>
      <GameLegend table={table} stage={hint} />
      {cover}
    </div>
  );
}
