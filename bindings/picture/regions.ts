// Decides which region each square is in, or refuses.

import { chessName } from '../module/api/chess.ts';
import { inReadingOrder } from '../module/board/regions.ts';
import { unpackRows } from '../module/core/packing.ts';
import { counted, refuse } from '../module/input/values.ts';
import { type Border, joined, weightBetween, weightInGap } from './borders.ts';
import { distance } from './colours.ts';
import type { Face } from './faces.ts';
import { closeFitsOf, placeByPaleness, placeByTint } from './paleness.ts';
import { type Palette, palettesOf } from './palette.ts';

type Numbers = Map<Face, number>;

/** A reading that may yet prove to have the wrong number of regions, or a square in doubt. */
interface Attempt {
  numbers: Numbers;
  doubtful?: Face | undefined;
}

const countOf = (numbers: Numbers): number => new Set(numbers.values()).size;

function attempt(faces: Face[], borders: Border[], palette: Palette, size: number): Attempt {
  const numbers = new Map(palette.numbers);
  const isParting = ({ a, b }: Border): boolean => numbers.get(a) !== numbers.get(b);
  const known = borders.filter(({ a, b }) => numbers.has(a) && numbers.has(b));
  const thickness = weightBetween(
    known.filter((border) => !isParting(border)),
    known.filter(isParting),
  );
  const thin = borders.filter(({ weight }) => weight < (thickness ?? 0));
  const areas = joined(faces, thin);
  const queens = faces.filter((face) => !numbers.has(face));
  for (const queen of queens) {
    const fellows = [...palette.numbers].filter(([face]) => areas.get(face) === areas.get(queen));
    const [number, rival] = new Set(fellows.map(([, number]) => number));
    const fits = closeFitsOf(queen, palette);
    const isBelied = fits.length > 0 && !fits.some((fit) => fit.number === number);
    if (number !== undefined && rival === undefined && !isBelied) numbers.set(queen, number);
  }
  // Two like colours with a thin line between them may be one colour and its noise.
  const isSplit = (border: Border): boolean =>
    isParting(border) && distance(border.a.colour, border.b.colour) < 3 * palette.tolerance;
  const unplaced = placeByPaleness(queens, palette, numbers, size);
  const tinted = (unplaced || countOf(numbers) > size) && placeByTint(queens, palette, borders);
  if (tinted) for (const [queen, number] of tinted) numbers.set(queen, number);
  return { numbers, doubtful: (tinted ? undefined : unplaced) ?? thin.find(isSplit)?.b };
}

/** A board with no colours has only its borders, and so no region in two pieces. */
function byBorders(faces: Face[], borders: Border[], size: number): Numbers {
  const thickness = weightInGap(borders) ?? Infinity;
  const thin = borders.filter(({ weight }) => weight <= thickness);
  const areas = joined(faces, thin);
  const isLoose = borders.some(
    ({ a, b, weight }) => weight > thickness && areas.get(a) === areas.get(b),
  );
  if (countOf(areas) === size && !isLoose) return areas;
  const found = isLoose ? 'do not close' : `mark off ${counted(countOf(areas), 'region')}`;
  return refuse(
    `The picture shows a grid of ${size} by ${size} in one colour, and its thick lines ${found}. ` +
      `A board of that size has ${size} regions.`,
  );
}

function byColours(faces: Face[], borders: Border[], palettes: Palette[], size: number): Numbers {
  const seen = `The picture shows a grid of ${size} by ${size}`;
  if (!palettes[0]?.isDistinct) {
    refuse(`${seen}, but its colours run into each other. Try a larger or sharper picture.`);
  }
  const attempts = palettes.map((palette) => attempt(faces, borders, palette, size));
  const right = attempts.find(({ numbers, doubtful }) => !doubtful && countOf(numbers) === size);
  if (right) return right.numbers;
  const { numbers, doubtful } = attempts[0] as Attempt;
  if (doubtful && countOf(numbers) <= size) {
    refuse(`${seen}, but the region of ${chessName(doubtful, size)} cannot be told for certain.`);
  }
  const cause =
    countOf(numbers) > size
      ? 'Part of it may be cut off, covered or highlighted.'
      : 'Part of it may be cut off, or two colours may be too alike.';
  return refuse(
    `${seen} in ${counted(countOf(numbers), 'colour')}, and a board of that size has ${size}. ${cause}`,
  );
}

/** `faces` are in reading order, and so are the numbers that the regions get. */
export function regionsOf(faces: Face[], borders: Border[], size: number): number[][] {
  const palettes = palettesOf(faces.filter(({ mark }) => mark !== 'queen'));
  const numbers = palettes.every(({ colours }) => colours.size === 1)
    ? byBorders(faces, borders, size)
    : byColours(faces, borders, palettes, size);
  return unpackRows(inReadingOrder(faces.map((face) => numbers.get(face))), size);
}
