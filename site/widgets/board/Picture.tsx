import type { Square } from 'nqueens-wasm';
import type { Ray } from 'nqueens-wasm/words';
import type { ComponentChildren, JSX } from 'preact';
import { useUniqueId } from '../../ui/ids.ts';
import { Arrow } from './Arrow.tsx';
import { Ground } from './Ground.tsx';
import { QUEEN_PATH } from './Queen.tsx';
import type { Piece, Scene } from './scene.ts';
import { repeated, UNIT, WHOLE_SQUARE } from './units.ts';
import './board.css';

const CROSS = 'm37 37 26 26m0-26-26 26';

const disc = (radius: number): string =>
  `m${50 - radius} 50a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;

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
      {piece.number && (
        <g class="chain-number">
          <circle cx="22" cy="78" r="19" />
          <text x="22" y="88">
            {piece.number}
          </text>
        </g>
      )}
    </g>
  );
}

function Stripes({ squares }: { squares: readonly Square[] }): JSX.Element {
  const id = useUniqueId();
  return (
    <>
      <pattern
        id={id}
        width="14.142"
        height="20"
        patternUnits="userSpaceOnUse"
        patternTransform="rotate(45)"
      >
        <rect class="stripe" width="3" height="20" />
      </pattern>
      <path fill={`url(#${id})`} d={repeated(squares, WHOLE_SQUARE)} />
    </>
  );
}

const keyOf = ({ from, to }: Ray): string => `${from.row} ${from.col} ${to.row} ${to.col}`;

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
  return (
    <svg
      class={scene.regions ? 'picture of-regions' : 'picture'}
      viewBox={`0 0 ${side} ${side}`}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <Ground scene={scene} />
      {scene.attacked &&
        (scene.attackedLook === 'crosses' ? (
          <path class="crosses faint" d={repeated(scene.attacked, CROSS)} />
        ) : (
          <Stripes squares={scene.attacked} />
        ))}
      {scene.blocked && <path class="blocks" d={repeated(scene.blocked, 'm16 16h68v68h-68z')} />}
      {scene.crosses && <path class="crosses" d={repeated(scene.crosses, CROSS)} />}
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
      {scene.arrows?.map((ray) => (
        <Arrow key={keyOf(ray)} ray={ray} size={scene.size} look="forces" />
      ))}
      {scene.rays?.map((ray) => (
        <Arrow key={keyOf(ray)} ray={ray} size={scene.size} look="ray" />
      ))}
      <g>
        {scene.queens.map((piece) => (
          <Queen key={piece.id ?? `${piece.row} ${piece.col}`} piece={piece} />
        ))}
      </g>
      {scene.dots && <path class="dots" d={repeated(scene.dots, disc(12))} />}
      {scene.doomed && (
        <g class="doomed">
          <path d={repeated(scene.doomed, disc(27))} />
          <path d={repeated(scene.doomed, CROSS)} />
        </g>
      )}
    </svg>
  );
}
