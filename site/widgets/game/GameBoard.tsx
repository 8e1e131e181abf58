import type { Square } from 'nqueens-wasm';
import type { Stage } from 'nqueens-wasm/words';
import type { ComponentChildren, JSX } from 'preact';
import { Board } from '../board/Board.tsx';
import { Legend } from '../board/Legend.tsx';
import { squareOf } from '../board/SquareGrid.tsx';
import { UNIT } from '../board/units.ts';
import { onSquareKey } from './keys.ts';
import { isFreePlay } from './record.ts';
import { sceneFor } from './scene.ts';
import type { Table } from './table.ts';
import { usePointer } from './usePointer.ts';
import './game-board.css';

const at = ({ row, col }: Square): string => `translate(${col * UNIT} ${row * UNIT})`;

/** The parts of a hint's picture that only the game draws. */
function HintMarks({ stage, size }: { stage: Stage; size: number }): JSX.Element {
  const { dots = [], doomed = [], ghosts = [] } = stage;
  return (
    <svg class="hint-marks" viewBox={`0 0 ${size * UNIT} ${size * UNIT}`} aria-hidden="true">
      {dots.map((square) => (
        <circle key={at(square)} class="dot" transform={at(square)} cx="50" cy="50" r="12" />
      ))}
      {doomed.map((square) => (
        <g key={at(square)} class="doomed" transform={at(square)}>
          <circle cx="50" cy="50" r="27" />
          <path d="m38 38 24 24m0-24-24 24" />
        </g>
      ))}
      {ghosts.length > 1 &&
        ghosts.map((square, index) => (
          <g key={at(square)} class="chain-number" transform={at(square)}>
            <circle cx="22" cy="78" r="19" />
            <text x="22" y="88">
              {index + 1}
            </text>
          </g>
        ))}
    </svg>
  );
}

function GameLegend({ table }: { table: Table }): JSX.Element {
  const { queens, blocked, regions } = table.board;
  const isFree = isFreePlay(table.game.value);
  return (
    <Legend
      hasRegions={!!regions}
      entries={[
        queens.length > 0 && 'given',
        blocked.length > 0 && 'blocked',
        isFree && 'newest',
        'clash',
        !regions && (!isFree || table.showsAttacks) && 'attacked',
        'cross',
        !!regions && table.showsAttacks && 'ruledOut',
      ]}
    />
  );
}

interface GameBoardProps {
  table: Table;
  cover?: ComponentChildren;
}

export function GameBoard({ table, cover }: GameBoardProps): JSX.Element {
  const { preview, handlers } = usePointer(table);
  const { size, regions } = table.board;
  const stage = preview ? undefined : table.coach.stage.value;
  const keys = regions ? 'Q places' : 'Enter places';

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
      <Board
        scene={sceneFor(table, stage, preview)}
        label={`Your board. ${keys} or lifts a queen, X crosses a square out, and H gives a hint.`}
        onPress={(square) => table.tap(square)}
      />
      {stage && <HintMarks stage={stage} size={size} />}
      <GameLegend table={table} />
      {cover && <div class="cover">{cover}</div>}
    </div>
  );
}
