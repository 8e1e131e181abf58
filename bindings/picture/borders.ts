// The lines between squares. Where some are clearly thicker, they are a second witness to the regions.
import { brightness, mean, quantile } from './colours.ts';
import type { Face } from './faces.ts';
import { crossings, type Grid } from './grids.ts';
import type { Raster } from './raster.ts';

export interface Border {
  a: Face;
  b: Face;
  /** Its width in pixels, had it been black or white. */
  weight: number;
}

/** `faces` are in reading order. */
export function bordersOf(raster: Raster, grid: Grid, faces: Face[]): Border[] {
  function between(a: Face, b: Face): Border {
    const ways =
      a.row === b.row
        ? crossings(raster, grid, 'cols', b.col, [b.row + 0.18, b.row + 0.82])
        : crossings(raster, grid, 'rows', b.row, [b.col + 0.18, b.col + 0.82]);
    const sides = [a, b].map(({ colour }) => brightness(colour));
    const [darker, lighter] = [Math.min(...sides), Math.max(...sides)];
    const inkIn = (level: number): number =>
      Math.max(0, (darker - level - 6) / (darker + 20), (level - lighter - 12) / (275 - lighter));
    // A mark that reaches the line can only add to it.
    const weights = ways.map((way) => way.length * mean(way.map(brightness).map(inkIn)));
    return { a, b, weight: Math.min(...weights) };
  }
  const size = grid.cols.count;
  return faces.flatMap((face, index) => [
    ...(face.col > 0 ? [between(faces[index - 1] as Face, face)] : []),
    ...(face.row > 0 ? [between(faces[index - size] as Face, face)] : []),
  ]);
}

/** The weight that parts two kinds of line, if nearly all of one kind are well above the other. */
export function weightBetween(thin: Border[], thick: Border[]): number | undefined {
  const weightOf = (borders: Border[], share: number): number =>
    quantile(
      borders.map(({ weight }) => weight),
      share,
    );
  const [below, above] = [weightOf(thin, 0.95), weightOf(thick, 0.05)];
  return thin.length > 0 && above > 1.4 * below + 0.2 ? (below + above) / 2 : undefined;
}

/** The weight that parts thin lines from thick ones, going by the lines alone. */
export function weightInGap(borders: Border[]): number | undefined {
  const weights = borders.map(({ weight }) => weight).sort((a, b) => a - b);
  const at = weights.findLastIndex(
    (weight, index) => weight > 1.4 * (weights[index - 1] ?? weight) + 0.2,
  );
  return at < 0 ? undefined : (weights[at - 1] as number);
}

/** Numbers the faces so that those joined by a chain of these pairs share a number. */
export function joined(faces: Face[], pairs: { a: Face; b: Face }[]): Map<Face, number> {
  const groups = new Map(faces.map((face, index) => [face, index]));
  for (const { a, b } of pairs) {
    const [kept, lost] = [groups.get(a) as number, groups.get(b) as number];
    if (kept === lost) continue;
    for (const [face, group] of groups) if (group === lost) groups.set(face, kept);
  }
  return groups;
}
