// Colours for a board that shows a motif: bold ones for the drawing, and quiet ones round it.
import { neighboursOf } from '../module/board/regions.ts';
import { PALETTE } from './colours.ts';
import { leastDifference, looksOf } from './vision.ts';

type Name = keyof typeof PALETTE;

const NAMES = Object.keys(PALETTE) as Name[];

/** The letters of the core's drawings. */
const INKS: Record<string, Name | undefined> = {
  b: 'blue',
  c: 'cyan',
  d: 'gold',
  g: 'green',
  i: 'indigo',
  m: 'magenta',
  n: 'brown',
  o: 'orange',
  p: 'purple',
  r: 'red',
  s: 'slate',
  t: 'teal',
  u: 'rust',
  w: 'white',
  y: 'yellow',
};

const GROUND = '.';

/** For the ground, the quietest first. */
// biome-ignore format: a list of words.
const QUIET: Name[] = [
  'white', 'ice', 'cream', 'silver', 'mint', 'peach', 'lavender', 'sand', 'pink', 'aqua', 'sage', 'grey',
];

/** For the copies of a shape, whose letter names no colour. */
// biome-ignore format: a list of words.
const BOLD: Name[] = [
  'red', 'blue', 'yellow', 'green', 'purple', 'orange', 'teal', 'pink', 'brown', 'lime', 'magenta',
];

/** Two colours can just be told apart at half of this. */
const CLEAR = 0.04;
/** Nearer in hue than this, in radians, a colour seems a tint of the drawing beside it, as pink does of red. */
const KINDRED_HUES = 0.7;

const known: Partial<Record<Name, number[][]>> = {};
const looks = (name: Name): number[][] => (known[name] ??= looksOf(PALETTE[name]));

function isKindred(first: Name, second: Name): boolean {
  const [[, a = 0, b = 0] = []] = looks(first);
  const [[, x = 0, y = 0] = []] = looks(second);
  return (
    Math.hypot(a, b) > 0.018 &&
    a * x + b * y > Math.cos(KINDRED_HUES) * Math.hypot(a, b) * Math.hypot(x, y)
  );
}

/** `inks` has each region's letter in the drawing. */
export function coloursOfInks(regions: number[][], inks: string): string[] {
  const neighbours = neighboursOf(regions);
  const chosen = Array.from(inks, (ink) => INKS[ink]);
  const areaOf = (region: number): number => regions.flat().filter((it) => it === region).length;
  const isGround = (region: number): boolean => inks[region] === GROUND;
  const inTurn = [...chosen.keys()].sort(
    (a, b) => Number(isGround(a)) - Number(isGround(b)) || areaOf(b) - areaOf(a),
  );
  for (const region of inTurn.filter((it) => !chosen[it])) {
    const liked = [...new Set([...(isGround(region) ? QUIET : BOLD), ...NAMES])];
    // A colour counts as so many places further down the list.
    const clash = (name: Name, other: number): number => {
      const beside = chosen[other];
      if (!beside) return 0;
      if (leastDifference(looks(name), looks(beside)) <= CLEAR) return liked.length ** 2;
      return !isGround(other) && isKindred(name, beside) ? 3 : 0;
    };
    const cost = (name: Name): number =>
      (neighbours[region] ?? []).reduce(
        (sum, other) => sum + clash(name, other),
        liked.indexOf(name),
      );
    chosen[region] = liked
      .filter((name) => !chosen.includes(name))
      .reduce((best, name) => (cost(name) < cost(best) ? name : best));
  }
  return chosen.map((name) => PALETTE[name as Name]);
}
