// Regions at any size. A board needs exactly as many as it has rows, and a painting may have any number.
import type { NormalBoard } from 'nqueens-wasm';
import { range } from '../ui/numbers.ts';
import { coloursOf } from '../widgets/board/regions.ts';

export interface Painting {
  regions: number[][];
  /** By the region's number. */
  colours: string[];
}

const ascending = (a: number, b: number): number => a - b;

/** Regions start as one to a row. */
export function unpainted(size: number): number[][] {
  const lines = range(0, size - 1);
  return lines.map((row) => lines.map(() => row));
}

export const isPainted = ({ size, regions }: NormalBoard): boolean =>
  regions !== undefined && String(regions) !== String(unpainted(size));

/** Colours that were chosen to suit the regions would change with them, so this fixes them. */
export const paintingOn = (board: NormalBoard): Painting => ({
  regions: (board.regions ?? []).map((line) => [...line]),
  colours: board.colours ?? coloursOf(board).map(({ colour }) => colour),
});

/** Closes the gaps in the numbers. Regions that have no colour yet get ones with unused names. */
function renumbered({ regions, colours }: Painting): Painting {
  const used = [...new Set(regions.flat())].sort(ascending);
  const kept = used.flatMap((region) => colours[region] ?? []);
  const palette = (size: number, own?: string[]) =>
    size > 0 ? coloursOf({ size, regions: unpainted(size), colours: own }) : [];
  const spare = (): string[] => {
    const names = palette(kept.length, kept).map(({ name }) => name);
    return palette(used.length).flatMap(({ name, colour }) => (names.includes(name) ? [] : colour));
  };
  return {
    regions: regions.map((line) => line.map((region) => used.indexOf(region))),
    colours: kept.length < used.length ? [...kept, ...spare()].slice(0, used.length) : kept,
  };
}

/** The squares of each region, as places in `cells`, from the smallest region up. */
function bySize(cells: number[]): number[][] {
  return [...new Set(cells)]
    .map((region) => cells.flatMap((cell, place) => (cell === region ? place : [])))
    .sort((a, b) => a.length - b.length);
}

/** The smallest region joins a neighbour, or the largest gives up a square, until the number is right. */
function balanced(cells: number[], size: number, unused: number): number[] {
  const regions = bySize(cells);
  if (regions.length === size) return cells;
  if (regions.length < size) {
    const [first] = regions.at(-1) as number[];
    const split = cells.map((cell, place) => (place === first ? unused : cell));
    return balanced(split, size, unused + 1);
  }
  const smallest = regions[0] as number[];
  const neighbour = smallest
    .flatMap((place) => [
      place + size,
      place % size > 0 ? place - 1 : place,
      place - size,
      place % size < size - 1 ? place + 1 : place,
    ])
    .find((place) => place in cells && !smallest.includes(place)) as number;
  const joined = cells.map((cell, place) => (smallest.includes(place) ? cells[neighbour] : cell));
  return balanced(joined as number[], size, unused);
}

/** Squares keep their names. Each new rank is a new region, and new files go on from the last. */
export function fitted({ regions, colours }: Painting, size: number): Painting {
  const lines = range(0, size - 1);
  const cells = lines.flatMap((row) => {
    const line = regions[row + regions.length - size];
    return lines.map((col) => line?.[col] ?? line?.at(-1) ?? colours.length + size - row);
  });
  const sound = balanced(cells, size, colours.length + size + 1);
  return renumbered({
    regions: lines.map((row) => sound.slice(row * size, (row + 1) * size)),
    colours,
  });
}

/** `part` covers the corner of a1. Beyond it, a region goes on in the one that has its colour. */
export function overlaid(whole: Painting, part: Painting): Painting {
  const above = whole.regions.length - part.regions.length;
  if (above <= 0) return part;
  function beyond(region: number): number {
    const same = part.colours.indexOf(whole.colours[region] as string);
    return same >= 0 ? same : part.colours.length + region;
  }
  return renumbered({
    regions: whole.regions.map((line, row) =>
      line.map((region, col) => part.regions[row - above]?.[col] ?? beyond(region)),
    ),
    colours: [...part.colours, ...whole.colours],
  });
}
