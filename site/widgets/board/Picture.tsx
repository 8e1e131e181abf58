import type { Square } from 'nqueens-wasm';
import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { QUEEN_PATH } from './Queen.tsx';
import type { Piece, Scene } from './scene.ts';
import './board.css';

/** The side of a square in the picture's own units. */
export const UNIT = 100;

/** One path for many squares, which keeps the document small on large boards. */
const repeated = (squares: readonly Square[] | undefined, shape: string): string | undefined =>
  squares?.map(({ row, col }) => `M${col * UNIT} ${row * UNIT}${shape}`).join('');

/** Rows and columns drawn over each other cancel out into a chequer, with a1 dark. */
function darkSquares(size: number): string {
  const side = size * UNIT;
  let path = '';
  for (let line = 0; line < size; line += 2) {
    path += `M0 ${side - line * UNIT}v-${UNIT}h${side}v${UNIT}z`;
    if (line + 1 < size) path += `M${(line + 1) * UNIT} 0h${UNIT}v${side}h-${UNIT}z`;
  }
  return path;
}

function Queen({ piece }: { piece: Piece }): JSX.Element {
  return (
    <g
      class={`piece ${piece.look ?? ''}`}
      style={{ transform: `translate(${piece.col * UNIT}px, ${piece.row * UNIT}px)` }}
    >
      {piece.isGiven && <circle class="plinth" cx="50" cy="50" r="46" />}
      {piece.look === 'clash' && (
        <rect class="spot clash" x="5" y="5" width="90" height="90" rx="8" />
      )}
      {piece.look === 'newest' && (
        <rect class="newest-frame" x="5" y="5" width="90" height="90" rx="45" />
      )}
      <path class="queen" d={QUEEN_PATH} />
    </g>
  );
}

function Ray({ from, to }: { from: Square; to: Square }): JSX.Element {
  const length = Math.hypot(to.col - from.col, to.row - from.row) * UNIT;
  const angle = (Math.atan2(to.row - from.row, to.col - from.col) * 180) / Math.PI;
  const centre = `${(from.col + 0.5) * UNIT} ${(from.row + 0.5) * UNIT}`;
  return (
    <path
      class="ray"
      transform={`translate(${centre}) rotate(${angle})`}
      d={`M40 0H${length - 26}m-13-11 13 11-13 11`}
    />
  );
}

interface PictureProps {
  scene: Scene;
  /** Without one, the picture is hidden from screen readers. */
  label?: string;
  /** Drawn over the squares and under the queens, at UNIT to a square. */
  children?: ComponentChildren;
}

/** A board with no coordinates and no interaction: the drawing in Board, and any small board. */
export function Picture({ scene, label, children }: PictureProps): JSX.Element {
  const side = scene.size * UNIT;
  const stripes = `stripes-${useId()}`;
  return (
    <svg
      class="picture"
      viewBox={`0 0 ${side} ${side}`}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <path class="dark-squares" d={darkSquares(scene.size)} />
      {scene.lines?.map(({ row, col }) => (
        <rect
          key={`${row} ${col}`}
          class="line"
          x={(col ?? 0) * UNIT}
          y={(row ?? 0) * UNIT}
          width={col === undefined ? side : UNIT}
          height={row === undefined ? side : UNIT}
        />
      ))}
      {scene.attacked && (
        <>
          <pattern
            id={stripes}
            width="14.142"
            height="20"
            patternUnits="userSpaceOnUse"
            patternTransform="rotate(45)"
          >
            <rect class="stripe" width="3" height="20" />
          </pattern>
          <path fill={`url(#${stripes})`} d={repeated(scene.attacked, 'h100v100h-100z')} />
        </>
      )}
      {scene.blocked && <path class="blocks" d={repeated(scene.blocked, 'm16 16h68v68h-68z')} />}
      {scene.crosses && (
        <path class="crosses" d={repeated(scene.crosses, 'm37 37 26 26m0-26-26 26')} />
      )}
      {children}
      {scene.spots?.map(({ row, col, look }) => (
        <rect
          key={`${row} ${col}`}
          class={`spot ${look}`}
          x={col * UNIT + 5}
          y={row * UNIT + 5}
          width="90"
          height="90"
          rx="8"
        />
      ))}
      {scene.rays?.map(({ from, to }) => (
        <Ray key={`${from.row} ${from.col} ${to.row} ${to.col}`} from={from} to={to} />
      ))}
      <g>
        {scene.queens.map((piece) => (
          <Queen key={piece.id ?? `${piece.row} ${piece.col}`} piece={piece} />
        ))}
      </g>
    </svg>
  );
}
