// Grows a few tiles into the whole grid that they belong to, for as far as its lines go on.
import { limits } from '../module/api/limits.ts';
import { type Colour, distance, mean, quantile, times } from './colours.ts';
import { colourIn, type Raster, type Span } from './raster.ts';
import { type Tile, tilingsIn } from './tiles.ts';

export const LARGEST_SIZE = limits.rules;
/** A page has a few grids at most. Any more are texture. */
const MOST_GRIDS = 12;
/** JPEG turns a gradient into a grid of blocks, with fainter edges than this. */
const LEAST_CONTRAST = 24;

/** A grid's columns, or its rows, in pixels. */
export interface Axis {
  start: number;
  pitch: number;
  count: number;
  /** Where the picture ends. */
  end: number;
}

export type Direction = 'cols' | 'rows';
export type Grid = Record<Direction, Axis>;

const OTHER = { cols: 'rows', rows: 'cols' } as const;

/** From a number of squares to pixels. */
const placeOn = ({ start, pitch }: Axis, squares: number): number => start + pitch * squares;

export const spanOn = (axis: Axis, from: number, to: number): Span => [
  placeOn(axis, from),
  placeOn(axis, to),
];

/** How far the picture goes on before and after the grid, in squares. Below 0, it cuts into it. */
export const marginsOf = (axis: Axis): [before: number, after: number] => [
  axis.start / axis.pitch,
  (axis.end - axis.start) / axis.pitch - axis.count,
];

/** The colours met on crossing the line before column (or row) `line`, at a few places along it. */
export function crossings(
  raster: Raster,
  grid: Grid,
  direction: Direction,
  line: number,
  [from, to]: Span,
): Colour[][] {
  const reach = Math.ceil(0.17 * grid[direction].pitch) + 1;
  const first = placeOn(grid[direction], line) - reach;
  const part = (to - from) / 4;
  return times(4, (index) => {
    const along = spanOn(grid[OTHER[direction]], from + index * part, from + (index + 1) * part);
    return times(2 * reach, (step) => {
      const across: Span = [first + step, first + step + 1];
      return direction === 'cols'
        ? colourIn(raster, across, along)
        : colourIn(raster, along, across);
    });
  });
}

/** The contrast of the best edge that is straight, as those of words and icons are not. */
function contrastOf(ways: Colour[][]): number {
  const step = (way: Colour[], at: number): number =>
    distance(way[at] as Colour, way[at + 2] as Colour);
  const length = (ways[0] as Colour[]).length - 2;
  return Math.max(...times(length, (at) => Math.min(...ways.map((way) => step(way, at)))));
}

/** The contrast of the lines that cut a row (or a column) into squares, where it is in the picture. */
function contrastsIn(raster: Raster, grid: Grid, direction: Direction, index: number): number[] {
  const axis = grid[direction];
  const [before, after] = marginsOf(axis);
  const [first, last] = [Math.max(index, -before), Math.min(index + 1, axis.count + after)];
  if (last - first < Math.max(0.08, 3 / axis.pitch)) return [0];
  // Of a sliver, the part by the picture's edge is the furthest from any border.
  const span: Span = [
    Math.max(first, Math.min(index + 0.15, last - 0.04)),
    Math.min(last, Math.max(index + 0.85, first + 0.04)),
  ];
  const other = OTHER[direction];
  return times(grid[other].count - 1, (line) =>
    contrastOf(crossings(raster, grid, other, line + 1, span)),
  );
}

/** By least squares. */
function axisThrough(indexes: number[], centres: number[], end: number): Axis {
  const [middle, centre] = [mean(indexes), mean(centres)];
  const pitch =
    mean(indexes.map((index, at) => (index - middle) * (centres[at] as number))) /
    mean(indexes.map((index) => (index - middle) ** 2));
  const first = Math.min(...indexes);
  const start = centre + pitch * (first - middle - 0.5);
  return { start, pitch, count: Math.max(...indexes) - first + 1, end };
}

function gridThrough({ width, height }: Raster, tiles: Tile[]): Grid {
  const all = (key: keyof Tile): number[] => tiles.map((tile) => tile[key]);
  return {
    cols: axisThrough(all('col'), all('x'), width),
    rows: axisThrough(all('row'), all('y'), height),
  };
}

/** Adds each row and column whose lines have at least this contrast. */
function grow(raster: Raster, grid: Grid, least: number): void {
  const goesOn = (direction: Direction, index: number): boolean =>
    grid[direction].count <= LARGEST_SIZE &&
    quantile(contrastsIn(raster, grid, direction, index), 0.3) >= least;
  for (const direction of ['rows', 'cols', 'rows'] as const) {
    const axis = grid[direction];
    for (; goesOn(direction, -1); axis.count++) axis.start -= axis.pitch;
    while (goesOn(direction, axis.count)) axis.count++;
  }
}

const holds = (axis: Axis, pixel: number): boolean =>
  pixel > axis.start && pixel < placeOn(axis, axis.count);

export const sideOf = ({ rows, cols }: Grid): number =>
  Math.sqrt(rows.count * rows.pitch * cols.count * cols.pitch);

/** The grids of at least three rows and three columns, the largest first. */
export function gridsIn(raster: Raster): Grid[] {
  const grids: Grid[] = [];
  // The tiling that covers the most of a grid measures it best.
  const areaOf = (tiles: Tile[]): number => tiles.length * (tiles[0] as Tile).side ** 2;
  for (const tiles of tilingsIn(raster).sort((a, b) => areaOf(b) - areaOf(a))) {
    const isKnown = tiles.some(({ x, y }) =>
      grids.some(({ rows, cols }) => holds(cols, x) && holds(rows, y)),
    );
    if (isKnown) continue;
    const grid = gridThrough(raster, tiles);
    const shape = grid.rows.pitch / grid.cols.pitch;
    if (!(shape > 0.7 && shape < 1 / 0.7)) continue;
    const contrasts = times(grid.rows.count, (row) =>
      contrastsIn(raster, grid, 'rows', row),
    ).flat();
    if (quantile(contrasts, 0.8) < LEAST_CONTRAST) continue;
    grow(raster, grid, Math.max(7, 0.3 * quantile(contrasts, 0.2)));
    if (grids.push(grid) === MOST_GRIDS) break;
  }
  return grids
    .filter(({ rows, cols }) => rows.count >= 3 && cols.count >= 3)
    .sort((a, b) => sideOf(b) - sideOf(a));
}
