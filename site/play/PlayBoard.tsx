import type { ReadonlySignal } from '@preact/signals';
import type { Square } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { Board } from '../widgets/board/Board.tsx';
import { Legend } from '../widgets/board/Legend.tsx';
import { UNIT } from '../widgets/board/Picture.tsx';
import { squareOf } from '../widgets/board/SquareGrid.tsx';
import { chessName } from '../widgets/board/squares.ts';
import type { Coach } from './coach.ts';
import { CROSS, NOTHING, positionAfter, QUEEN } from './moves.ts';
import { sceneFor } from './scene.ts';
import { shading, type Table, type Tool } from './table.ts';
import { usePointer } from './usePointer.ts';
import './play-board.css';

/** Numbers the queens of a chain in the order in which they follow. */
function ChainNumbers({ ghosts }: { ghosts: Square[] }): JSX.Element {
  return (
    <g class="chain-numbers">
      {ghosts.map(({ row, col }, index) => (
        <g key={`${row} ${col}`} transform={`translate(${col * UNIT + 22} ${row * UNIT + 78})`}>
          <circle r="19" />
          <text y="10">{index + 1}</text>
        </g>
      ))}
    </g>
  );
}

interface PlayBoardProps {
  table: Table;
  coach: Coach;
  tool: ReadonlySignal<Tool>;
}

export function PlayBoard({ table, coach, tool }: PlayBoardProps): JSX.Element {
  const { preview, handlers } = usePointer(table, tool);
  const game = table.game.value;
  const stage = preview ? undefined : coach.stage.value;
  const ghosts = stage?.ghosts ?? [];
  const scene = sceneFor(game, positionAfter(preview?.changes ?? [], table.position.value), {
    isShaded: shading.value === 'on' || !!coach.hint.value?.advice.needsShading,
    stage,
    dragged: preview?.dragged,
  });

  function onKeyDown(event: KeyboardEvent): void {
    const square = squareOf(event.target);
    if (!square || event.ctrlKey || event.metaKey || event.altKey) return;
    const name = chessName(square, game.size);
    const erase = (): void => table.play([`${NOTHING}${name}`]);
    const actions: Record<string, () => void> = {
      q: () => table.press(name, QUEEN),
      x: () => table.press(name, CROSS),
      delete: erase,
      backspace: erase,
      h: () => coach.nextHint(),
      escape: () => coach.dismiss(),
    };
    const action = actions[event.key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    action();
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the events come from the grid inside.
    <div
      class={table.isSolved.value ? 'field-of-play won' : 'field-of-play'}
      onKeyDown={onKeyDown}
      {...handlers}
    >
      <Board
        scene={scene}
        label="Your board. Enter places or lifts a queen, X crosses a square out, and H gives a hint."
        onPress={(square) => table.press(chessName(square, game.size), tool.peek())}
      />
      {ghosts.length > 1 && (
        <svg
          class="overlay"
          viewBox={`0 0 ${game.size * UNIT} ${game.size * UNIT}`}
          aria-hidden="true"
        >
          <ChainNumbers ghosts={ghosts} />
        </svg>
      )}
      <Legend
        entries={[
          game.given.length > 0 && 'given',
          game.blocked.length > 0 && 'blocked',
          game.mode === 'classic' && 'newest',
          'clash',
          (game.mode !== 'classic' || shading.value === 'on') && 'attacked',
          'cross',
        ]}
      />
    </div>
  );
}
