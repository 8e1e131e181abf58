// Finds the square patches of flat colour in a picture, and those of them that lie side by side.
import type { Raster } from './raster.ts';

/** A faint line needs a low contrast to count as an edge, and JPEG noise a high one. */
const CONTRASTS = [7, 18, 44];
const SMALLEST_SIDE = 5;
/** Several boards' worth, and few enough to compare in pairs. */
const MOST_TILES = 3000;

interface Patch {
  x: number;
  y: number;
  side: number;
}

/** A patch's centre, and its place among its neighbours. */
export interface Tile extends Patch {
  row: number;
  col: number;
}

/** How much each pixel differs from the next one across, or down. The picture's rim is all edge. */
function edgesOf({ width, height, rgb }: Raster): Uint8Array {
  const edges = new Uint8Array(width * height).fill(255);
  const stepAt = (at: number): number =>
    Math.max(
      Math.abs((rgb[at] as number) - (rgb[at + 3] as number)),
      Math.abs((rgb[at] as number) - (rgb[at + 3 * width] as number)),
    );
  for (let y = 1; y < height - 1; y++) {
    for (let pixel = y * width + 1; pixel < (y + 1) * width - 1; pixel++)
      edges[pixel] = Math.max(stepAt(3 * pixel), stepAt(3 * pixel + 1), stepAt(3 * pixel + 2));
  }
  return edges;
}

/** Notes the start of each run of flat pixels from `start` to `end`. */
function noteRuns(flat: Uint8Array, start: number, end: number, runs: number[]): void {
  const line = flat.subarray(start, end);
  for (let at = line.indexOf(1); at >= 0; at = line.indexOf(1, at)) {
    runs.push(start + at);
    at = line.indexOf(0, at);
    if (at < 0) return;
  }
}

/** Clears the flat pixels that are joined to `seed`, the first of them. Gives them if they are a square. */
function takePatch(flat: Uint8Array, { width, height }: Raster, seed: number): Patch | undefined {
  const top = Math.floor(seed / width);
  let [left, right, bottom, area] = [width, 0, 0, 0];
  const runs: number[] = [];
  for (let pixel: number | undefined = seed; pixel !== undefined; pixel = runs.pop()) {
    if (!flat[pixel]) continue;
    const start = flat.lastIndexOf(0, pixel) + 1;
    const end = flat.indexOf(0, pixel);
    flat.fill(0, start, end);
    noteRuns(flat, start - width, end - width, runs);
    noteRuns(flat, start + width, end + width, runs);
    const y = Math.floor(start / width);
    left = Math.min(left, start - y * width);
    right = Math.max(right, end - y * width);
    bottom = Math.max(bottom, y + 1);
    area += end - start;
  }
  const [wide, tall] = [right - left, bottom - top];
  const isSquare = Math.min(wide, tall) >= Math.max(SMALLEST_SIDE, 0.72 * Math.max(wide, tall));
  // One that the picture's edge cuts has no true centre.
  const isWhole = left > 1 && top > 1 && right < width - 1 && bottom < height - 1;
  if (!isSquare || !isWhole || area < 0.35 * wide * tall) return undefined;
  return { x: (left + right + 1) / 2, y: (top + bottom + 1) / 2, side: (wide + tall) / 2 };
}

function flatPixels(edges: Uint8Array, contrast: number): Uint8Array {
  const flat = new Uint8Array(edges.length);
  for (let pixel = 0; pixel < edges.length; pixel++)
    flat[pixel] = (edges[pixel] as number) < contrast ? 1 : 0;
  return flat;
}

function patchesIn(raster: Raster, flat: Uint8Array): Patch[] {
  const patches: Patch[] = [];
  for (let seed = flat.indexOf(1); seed >= 0; seed = flat.indexOf(1, seed)) {
    const patch = takePatch(flat, raster, seed);
    if (patch) patches.push(patch);
  }
  return patches.sort((a, b) => b.side - a.side).slice(0, MOST_TILES);
}

/** Where `other` lies, if it is the next tile along. */
function stepTo(tile: Tile, other: Patch): { row: number; col: number } | undefined {
  const side = (tile.side + other.side) / 2;
  const across = Math.abs(other.x - tile.x);
  const down = Math.abs(other.y - tile.y);
  const along = Math.max(across, down);
  if (along > 1.45 * side + 3 || along < 0.85 * side) return undefined;
  if (Math.min(across, down) > 0.12 * side + 1) return undefined;
  if (Math.abs(tile.side - other.side) > 0.2 * side + 1) return undefined;
  return across > down
    ? { row: tile.row, col: tile.col + Math.sign(other.x - tile.x) }
    : { row: tile.row + Math.sign(other.y - tile.y), col: tile.col };
}

function tilingsAmong(patches: Patch[]): Tile[][] {
  const loose = new Set(patches);
  const tilings: Tile[][] = [];
  for (const first of loose) {
    loose.delete(first);
    const tiling = [{ ...first, row: 0, col: 0 }];
    for (const tile of tiling) {
      for (const other of loose) {
        const place = stepTo(tile, other);
        if (!place) continue;
        loose.delete(other);
        tiling.push({ ...other, ...place });
      }
    }
    if (tiling.length >= 4 && tiling.some(({ row }) => row) && tiling.some(({ col }) => col))
      tilings.push(tiling);
  }
  return tilings;
}

/** Each is a part of some grid, of at least two rows and two columns. One grid may give several. */
export function tilingsIn(raster: Raster): Tile[][] {
  const edges = edgesOf(raster);
  return CONTRASTS.flatMap((contrast) =>
    tilingsAmong(patchesIn(raster, flatPixels(edges, contrast))),
  );
}
