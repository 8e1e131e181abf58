// Sorts squares by colour. The colours come from the picture itself: none is known beforehand.
import { joined } from './borders.ts';
import { type Colour, distance, medianColour, quantile } from './colours.ts';
import type { Face } from './faces.ts';

/** Differences below this are rounding. */
const LEAST_DIFFERENCE = 2.5;

export interface Palette {
  /** Each face's colour, as a number. */
  numbers: Map<Face, number>;
  colours: Map<number, Colour>;
  /** How far a face may be from its colour. */
  tolerance: number;
  /** Whether the colours are much further from each other than from their own faces. */
  isDistinct: boolean;
}

/** The links of a minimum spanning tree (Prim), the shortest first. */
function linksAmong(faces: Face[]): { a: Face; b: Face; length: number }[] {
  const outside = faces.map((b) => ({ a: b, b, length: Infinity }));
  const links: typeof outside = [];
  for (let newest = outside.pop()?.b; newest && outside.length > 0; ) {
    for (const link of outside) {
      const length = distance(newest.colour, link.b.colour);
      if (length < link.length) Object.assign(link, { a: newest, length });
    }
    const shortest = outside.reduce((best, link) => (link.length < best.length ? link : best));
    outside.splice(outside.indexOf(shortest), 1);
    links.push(shortest);
    newest = shortest.b;
  }
  return links.sort((a, b) => a.length - b.length);
}

/** The ways to tell noise from a change of colour, the clearest first. There is at least one. */
export function palettesOf(faces: Face[]): Palette[] {
  const links = linksAmong(faces);
  const noise = quantile(
    faces.map((face) => face.noise),
    0.75,
  );
  const mostNoise = Math.min(7 + 2.5 * noise, 22);
  const cuts = [{ length: 0 }, ...links]
    .map(({ length }, kept) => {
      const within = Math.max(length, LEAST_DIFFERENCE);
      return { kept, within, gap: (links[kept]?.length ?? Infinity) / within };
    })
    .filter(({ within }) => within <= mostNoise)
    .sort((a, b) => b.gap - a.gap)
    .filter(({ gap }, rank) => rank === 0 || gap >= 2);
  return cuts.map(({ kept, within, gap }) => {
    const numbers = joined(faces, links.slice(0, kept));
    const colourOf = (number: number): Colour =>
      medianColour(faces.filter((face) => numbers.get(face) === number).map((face) => face.colour));
    const colours = new Map(
      [...new Set(numbers.values())].map((number) => [number, colourOf(number)]),
    );
    return { numbers, colours, tolerance: 3 + within + noise, isDistinct: gap >= 1.5 };
  });
}
