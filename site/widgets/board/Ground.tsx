import type { BoardPart } from 'nqueens-wasm/words';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { squaresOutside } from '../../../bindings/teaching/index.ts';
import { clamp, range } from '../../ui/numbers.ts';
import { coloursOf, type Regions, regionLetter } from './regions.ts';
import type { Scene } from './scene.ts';
import { edgesBetween, repeated, UNIT, WHOLE_SQUARE } from './units.ts';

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

function Chequer({ size, lines }: Scene): JSX.Element {
  const side = size * UNIT;
  return (
    <>
      <path class="dark-squares" d={darkSquares(size)} />
      {lines?.map(({ row, col }) => (
        <rect
          key={`${row} ${col}`}
          class="line"
          x={(col ?? 0) * UNIT}
          y={(row ?? 0) * UNIT}
          width={col === undefined ? side : UNIT}
          height={row === undefined ? side : UNIT}
        />
      ))}
    </>
  );
}

/** A border keeps its width on the screen as the squares get small. */
const borderWidth = (size: number): number => Math.max(6, 0.6 * size);

type RegionsScene = Scene & { regions: Regions };

function paintRegions({ size, regions, colours, hasLetters }: RegionsScene): JSX.Element {
  const side = size * UNIT;
  const border = borderWidth(size);
  const letterSize = clamp(3.2 * size, 26, 44);
  const squares = squaresOutside(size);
  const grid = range(1, size - 1).map((at) => `M0 ${at * UNIT}h${side}M${at * UNIT} 0v${side}`);
  return (
    <g class="regions" font-size={letterSize}>
      {coloursOf({ size: regions.length, regions, colours }).map(({ colour: fill }, region) => {
        const own = squares.filter(({ row, col }) => regions[row]?.[col] === region);
        return (
          own.length > 0 && (
            <path key={regionLetter(region)} fill={fill} d={repeated(own, WHOLE_SQUARE)} />
          )
        );
      })}
      <rect class="dusk" width={side} height={side} />
      <path class="grid-lines" stroke-width={border / 4} d={grid.join('')} />
      <g class="borders">
        <path stroke-width={border} d={edgesBetween(size, (row, col) => regions[row]?.[col])} />
        <rect stroke-width={2 * border} width={side} height={side} />
      </g>
      {hasLetters &&
        squares.map(({ row, col }) => (
          <text key={`${row} ${col}`} x={col * UNIT + 11} y={row * UNIT + 6 + letterSize}>
            {regionLetter(regions[row]?.[col] ?? 0)}
          </text>
        ))}
    </g>
  );
}

/** A wash would change the colours that regions are known by, so a unit is outlined. */
function Outline({ unit, regions }: { unit: BoardPart; regions: Regions }): JSX.Element {
  const size = regions.length;
  const path = edgesBetween(size, (row, col) => {
    const region = regions[row]?.[col];
    return region !== undefined && (region === unit.region || row === unit.row || col === unit.col);
  });
  return (
    <g class="outline">
      <path class="casing" stroke-width={3 * borderWidth(size)} d={path} />
      <path stroke-width={1.9 * borderWidth(size)} d={path} />
    </g>
  );
}

function RegionMap(scene: RegionsScene): JSX.Element {
  const { regions, colours, hasLetters, lines } = scene;
  return (
    <>
      {useMemo(() => paintRegions(scene), [regions, colours, hasLetters])}
      {lines?.map((unit) => (
        <Outline key={`${unit.row} ${unit.col} ${unit.region}`} unit={unit} regions={regions} />
      ))}
    </>
  );
}

/** The squares themselves, and the units that are picked out. */
export function Ground({ scene }: { scene: Scene }): JSX.Element {
  const { regions } = scene;
  return regions ? <RegionMap {...scene} regions={regions} /> : <Chequer {...scene} />;
}
