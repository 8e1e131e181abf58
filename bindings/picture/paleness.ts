// Games often make a queen's square paler than its region. This finds the colour underneath.
import type { Border } from './borders.ts';
import { byChannel, type Colour, distance, median, times, WHITE } from './colours.ts';
import type { Face } from './faces.ts';
import type { Palette } from './palette.ts';

const PALEST = 0.8;
/** Some tint or other could explain fewer colours than these by chance. */
const LEAST_TINTED = 5;

const paler = (colour: Colour, paleness: number): Colour =>
  byChannel((channel) => colour[channel] + paleness * (WHITE[channel] - colour[channel]));

/** How much white, from 0 to 1, brings a colour nearest to the one that is seen. */
function palenessOf(seen: Colour, colour: Colour): number {
  const [whole, from, to] = [
    distance(colour, WHITE),
    distance(colour, seen),
    distance(seen, WHITE),
  ];
  const along = (whole ** 2 + from ** 2 - to ** 2) / (2 * whole ** 2 || 1);
  return Math.min(Math.max(along, 0), PALEST);
}

/** How well a face is explained as one of the colours, made paler. */
interface Fit {
  number: number;
  colour: Colour;
  paleness: number;
  miss: number;
}

/** The best first. */
const fitsOf = (face: Face, { colours }: Palette): Fit[] =>
  [...colours]
    .map(([number, colour]) => {
      const paleness = palenessOf(face.colour, colour);
      return { number, colour, paleness, miss: distance(face.colour, paler(colour, paleness)) };
    })
    .sort((a, b) => a.miss - b.miss);

export const closeFitsOf = (face: Face, palette: Palette): Fit[] =>
  fitsOf(face, palette).filter(({ miss }) => miss <= palette.tolerance);

/** Adds the queens that `numbers` lacks, as their regions' colours with white in them. Gives any in doubt. */
export function placeByPaleness(
  queens: Face[],
  palette: Palette,
  numbers: Map<Face, number>,
  size: number,
): Face | undefined {
  const { colours, tolerance } = palette;
  const plainFits = queens
    .map((queen) => closeFitsOf(queen, palette))
    .filter((fits) => fits.length === 1);
  const usual = median(plainFits.flat().map(({ paleness }) => paleness));
  const isUsual = (queen: Face, { colour }: Fit): boolean =>
    distance(queen.colour, paler(colour, usual)) <= 1.5 * tolerance;

  const alone: Face[] = [];
  for (const queen of queens.filter((face) => !numbers.has(face))) {
    let fits = closeFitsOf(queen, palette).filter((fit) => isUsual(queen, fit));
    if (fits.length === 0 && colours.size === size) {
      // Every colour is accounted for, so she stands on one of them.
      const all = fitsOf(queen, palette);
      const least = all[0]?.miss ?? 0;
      if (least > 2 * tolerance + 8) return queen;
      fits = all.filter(({ miss }) => miss <= 2 * least + tolerance);
    }
    const [fit, rival] = fits;
    if (rival) return queen;
    if (fit) {
      numbers.set(queen, fit.number);
    } else {
      const twin = alone.find(({ colour }) => distance(colour, queen.colour) <= tolerance);
      numbers.set(queen, twin ? (numbers.get(twin) as number) : -alone.push(queen));
    }
  }
  return undefined;
}

/**
 * The regions of the queens, if one tint over all their squares explains them: each touches the
 * region of her colour, or is far from every colour and has a region alone.
 */
export function placeByTint(
  queens: Face[],
  { numbers, colours, tolerance }: Palette,
  borders: Border[],
): Map<Face, number> | undefined {
  const touches = (queen: Face, number: number): boolean =>
    borders.some(
      ({ a, b }) => (a === queen || b === queen) && numbers.get(a === queen ? b : a) === number,
    );

  /** Supposes that `known` stands on `base`, of which the share `kept` shows through. */
  function suppose(known: Face, base: Colour, kept: number) {
    const placed = new Map<Face, number>();
    let cost = 0;
    for (const queen of queens) {
      const bare = byChannel((at) => base[at] + (queen.colour[at] - known.colour[at]) / kept);
      const [best, next] = [...colours]
        .map(([number, colour]) => ({ number, miss: kept * distance(bare, colour) }))
        .sort((a, b) => a.miss - b.miss);
      if (!best || !next) return [];
      const isAlone = best.miss > 2 * tolerance;
      const isClear = best.miss <= tolerance && next.miss > 2 * best.miss;
      if (!isAlone && !(isClear && touches(queen, best.number))) return [];
      placed.set(queen, isAlone ? -1 - placed.size : best.number);
      cost += Math.min(best.miss, 2 * tolerance);
    }
    const explained = new Set([...placed.values()].filter((number) => number >= 0));
    return explained.size >= LEAST_TINTED ? [{ placed, cost }] : [];
  }

  // The first queen may be one of those that are alone.
  const suppositions = queens
    .slice(0, 2)
    .flatMap((known) =>
      [...colours.values()].flatMap((base) =>
        times(20, (step) => suppose(known, base, 0.35 + 0.03 * step)).flat(),
      ),
    );
  return suppositions.sort((a, b) => a.cost - b.cost)[0]?.placed;
}
