import type { Stage } from 'nqueens-wasm/words';
import type { ComponentChildren, ComponentProps, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Board } from '../board/Board.tsx';
import { Legend } from '../board/Legend.tsx';
import { squareOf } from '../board/SquareGrid.tsx';
import type { Scene } from '../board/scene.ts';
import { onSquareKey } from './keys.ts';
import { isFreePlay } from './record.ts';
import { sceneFor } from './scene.ts';
import type { Table } from './table.ts';
import { usePointer } from './usePointer.ts';
import './game-board.css';

/** A hint's own marks while it is on show, and else the game's. */
function legendOf(table: Table, scene: Scene): ComponentProps<typeof Legend>['entries'] {
  const { queens, blocked, regions } = table.board;
  const attacked = regions ? 'faintCross' : 'attacked';
  if (table.coach.stage.value) {
    return [
      !!scene.lines?.length && !scene.dots && 'look',
      !!scene.attacked?.length && attacked,
      scene.queens.some(({ look }) => look === 'ghost') && 'ghost',
      !!scene.dots?.length && 'dot',
      !!scene.doomed?.length && 'doomed',
    ];
  }
  return [
    queens.length > 0 && 'given',
    blocked.length > 0 && 'blocked',
    isFreePlay(table.game.value) && 'newest',
    'clash',
    table.showsAttacks && attacked,
    'cross',
  ];
}

interface GameBoardProps {
  table: Table;
  /** Drawn while no hint is. */
  guide?: Stage;
  cover?: ComponentChildren;
}

export function GameBoard({ table, guide, cover }: GameBoardProps): JSX.Element {
  const { size, regions } = table.board;
  const isZoomed = table.showsZoom.value;
  const { preview, handlers } = usePointer(table);
  const scene = sceneFor(table, (preview ? undefined : table.coach.stage.value) ?? guide, preview);
  const keys = regions ? 'Q places' : 'Enter places';

  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!isZoomed) return;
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
          scene={scene}
          label={`Your board. ${keys} or lifts a queen, X crosses a square out, and H gives a hint.`}
          onPress={(square) => table.tap(square)}
        />
      </div>
      <Legend hasRegions={!!regions} entries={legendOf(table, scene)} />
      {cover}
    </div>
  );
}
