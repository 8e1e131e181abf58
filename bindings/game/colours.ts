// The colours of regions, and what they are called.
import type { RegionColour } from './types.ts';
import { looksOf } from './vision.ts';

/** The plainest first, as a board takes as many as it has regions. A dark queen shows on each. */
export const PALETTE = {
  blue: '#6fa8f0',
  yellow: '#f9e765',
  red: '#e9705f',
  green: '#74c48f',
  white: '#f7f6f3',
  purple: '#a77fdb',
  orange: '#f9a94a',
  pink: '#f9bfdc',
  grey: '#a3a3a3',
  aqua: '#a3edf2',
  brown: '#ad8259',
  lime: '#bde86b',
  magenta: '#e676cb',
  teal: '#36a6a6',
  olive: '#a8a548',
  lavender: '#d0c6fa',
  mint: '#c4f3d2',
  peach: '#fdd3b4',
  indigo: '#7f87e6',
  gold: '#dcb62e',
  rose: '#d6939f',
  slate: '#8499ae',
  cream: '#fdf3c4',
  sage: '#a9bf9f',
  rust: '#d17f3d',
  ice: '#d5e8fb',
  plum: '#b57fae',
  turquoise: '#4fdcc4',
  sand: '#d8c79c',
  silver: '#d2d2d2',
  cyan: '#3fc8f5',
  moss: '#76a052',
};

/** The names of the hues of Oklab, each up to an angle in degrees: when pale, and when deep. */
const HUES: [upTo: number, pale: string, deep: string][] = [
  [12, 'pink', 'pink'],
  [42, 'pink', 'red'],
  [82, 'orange', 'orange'],
  [118, 'yellow', 'yellow'],
  [172, 'green', 'green'],
  [215, 'turquoise', 'teal'],
  [282, 'blue', 'blue'],
  [330, 'purple', 'purple'],
  [360, 'pink', 'pink'],
];

const oklab = (colour: string) => looksOf(colour)[0] as [number, number, number];

/** The everyday word for any colour. */
function wordFor(colour: string): string {
  const [lightness, a, b] = oklab(colour);
  const chroma = Math.hypot(a, b);
  if (chroma < 0.018) return lightness > 0.94 ? 'white' : 'grey';
  const hue = ((Math.atan2(b, a) * 180) / Math.PI + 360) % 360;
  const [, pale, deep] = HUES.find(([upTo]) => hue < upTo) as (typeof HUES)[number];
  const word = lightness > 0.77 ? pale : deep;
  if (word !== 'orange' && word !== 'yellow') return word;
  // These two are other colours once they are dark or dull.
  if (lightness < 0.66) return word === 'orange' ? 'brown' : 'olive';
  return chroma < 0.055 ? 'beige' : word;
}

/** On anything darker, crosses and borders do not show. */
const LEAST_LIGHTNESS = 0.6;

function lightEnough(colour: string): string {
  if (oklab(colour)[0] >= LEAST_LIGHTNESS) return colour;
  const lighter = (hex: string): string =>
    Math.min(Math.ceil(1.06 * Number.parseInt(hex, 16) + 2), 255)
      .toString(16)
      .padStart(2, '0');
  return lightEnough(colour.replace(/\w\w/g, lighter));
}

const OUR_NAMES = new Map(Object.entries(PALETTE).map(([name, fill]) => [fill, name]));

/** How a region of this colour, "#rrggbb", is drawn and spoken of. */
export const regionColour = (colour: string): RegionColour => ({
  name: OUR_NAMES.get(colour) ?? wordFor(colour),
  colour: lightEnough(colour),
});
