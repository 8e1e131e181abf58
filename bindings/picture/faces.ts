// What one square shows: its own colour, and what was played on it.
import type { Square } from '../module/api/board.ts';
import { type Colour, distance, mean, median, medianColour, quantile, times } from './colours.ts';
import { type Grid, spanOn } from './grids.ts';
import { colourIn, type Raster } from './raster.ts';

const SAMPLES_ACROSS = 28;
/** Colours nearer than this are one colour and its noise. */
const NEAR = 26;

export interface Face extends Square {
  colour: Colour;
  /** How far its pixels stray from that colour. */
  noise: number;
  /** Whether enough of it has one colour to go by. */
  isClear: boolean;
  mark: 'queen' | 'cross' | undefined;
}

/** `x` and `y` are in squares from the centre, and `reach` is the larger of them. */
interface Sample {
  x: number;
  y: number;
  reach: number;
  colour: Colour;
}

function samplesOf(raster: Raster, { rows, cols }: Grid, { row, col }: Square): Sample[] {
  const half = 0.5 / SAMPLES_ACROSS;
  return times(SAMPLES_ACROSS ** 2, (index) => {
    const x = (2 * (index % SAMPLES_ACROSS) + 1) * half - 0.5;
    const y = (2 * Math.floor(index / SAMPLES_ACROSS) + 1) * half - 0.5;
    const across = spanOn(cols, col + 0.5 + x - half, col + 0.5 + x + half);
    const down = spanOn(rows, row + 0.5 + y - half, row + 0.5 + y + half);
    return {
      x,
      y,
      reach: Math.max(Math.abs(x), Math.abs(y)),
      colour: colourIn(raster, across, down),
    };
  });
}

const coloursNear = (colour: Colour, samples: Sample[]): Colour[] =>
  samples.map((sample) => sample.colour).filter((other) => distance(other, colour) < NEAR);

/** The largest set of samples that have much the same colour. */
const commonest = (samples: Sample[]): Colour[] =>
  samples
    .filter((_, index) => index % 11 === 0)
    .map(({ colour }) => coloursNear(colour, samples))
    .reduce((most, next) => (next.length > most.length ? next : most));

/** Tells a cross or a dot from a crown, a queen or a star. Stripes and corner labels are neither. */
function markIn(samples: Sample[], ground: Colour, noise: number): Face['mark'] {
  const strength = ({ colour }: Sample): number => distance(colour, ground);
  const middle = samples.filter(({ reach }) => reach < 0.22).map(strength);
  const strongest = quantile(middle, 0.98);
  if (strongest < 36 + 3 * noise) return undefined;
  const inner = samples.filter(({ reach }) => reach < 0.34);
  const ink = inner.filter((sample) => strength(sample) > Math.min(0.5 * strongest, 110));
  const [xs, ys] = [ink.map(({ x }) => x), ink.map(({ y }) => y)];
  const extent = (values: number[]): [middle: number, half: number] => {
    const [least, most] = [quantile(values, 0.02), quantile(values, 0.98)];
    return [(least + most) / 2, (most - least + 1 / SAMPLES_ACROSS) / 2];
  };
  const [[midX, halfWidth], [midY, halfHeight]] = [extent(xs), extent(ys)];
  const isCentred = Math.max(Math.abs(midX), Math.abs(midY)) <= 0.13;
  if (!isCentred || Math.abs(mean(xs) - midX) > 0.06) return undefined;
  if (Math.max(halfWidth, halfHeight) < 0.18) return 'cross';

  /** The mean strength of a part of the mark's own box, which goes from -1 to 1 each way. */
  const inkWhere = (isIn: (x: number, y: number) => boolean): number =>
    mean(
      inner
        .filter(({ x, y }) => {
          const [u, v] = [(x - midX) / halfWidth, (y - midY) / halfHeight];
          return Math.max(Math.abs(u), Math.abs(v)) < 1 && isIn(u, v);
        })
        .map(strength),
    );
  const arms = [1, -1].map((slope) => inkWhere((x, y) => Math.abs(y - slope * x) < 0.2));
  const gaps = [1, -1].map((sign) => inkWhere((x, y) => sign * y > 0.4 + 1.3 * Math.abs(x)));
  if (Math.min(...arms) > Math.max(0.4 * strongest, 1.45 * Math.max(...gaps))) return 'cross';
  const isStriped = Math.min(halfWidth, halfHeight) > 0.3 && ink.length < 0.36 * inner.length;
  return isStriped && strongest < 150 ? undefined : 'queen';
}

export function faceOf(raster: Raster, grid: Grid, square: Square): Face {
  const samples = samplesOf(raster, grid, square);
  // The ring lies inside even a thick border, and mostly outside any mark.
  const ring = samples.filter(({ reach }) => reach > 0.29 && reach < 0.38);
  const outer = commonest(ring);
  // The middle is truer where it is bare, as JPEG smears colours across the lines.
  const middle = samples.filter(({ reach }) => reach < 0.31);
  const inner = coloursNear(medianColour(outer), middle);
  const bare = inner.length > 0.6 * middle.length ? inner : outer;
  const colour = medianColour(bare);
  const noise = median(bare.map((other) => distance(other, colour)));
  // No mark covers all of the middle, so a ring whose colour is not seen there is a border.
  const isClear =
    bare === inner || (outer.length > 0.25 * ring.length && inner.length > 0.1 * middle.length);
  return { ...square, colour, noise, isClear, mark: markIn(samples, colour, noise) };
}
