// Reads a screenshot in four steps. Square patches of flat colour give a grid's spacing (tiles.ts),
// and the grid grows for as far as its lines go on (grids.ts). Each square shows a colour, and
// perhaps a mark (faces.ts). The colours are sorted into regions, if noise is clearly less than
// their differences (regions.ts).
import type { Square } from '../module/api/board.ts';
import { chessName } from '../module/api/chess.ts';
import type { PictureBoard } from '../module/api/picture.ts';
import { QueensError } from '../module/errors.ts';
import { counted, refuse } from '../module/input/values.ts';
import { bordersOf } from './borders.ts';
import { type Colour, distance, hexOf, medianColour, times } from './colours.ts';
import { type Face, faceOf } from './faces.ts';
import { type Axis, type Grid, gridsIn, LARGEST_SIZE, marginsOf, sideOf, spanOn } from './grids.ts';
import { readPixels } from './pixels.ts';
import { colourIn, type Raster, rasterOf } from './raster.ts';
import { regionsOf } from './regions.ts';

/** A picture is reduced to the first of these, and to the second if that shows too little. */
const [ROUGH_PIXELS, FINE_PIXELS] = [1_200_000, 4_200_000];
/** Squares of this many pixels show all that there is to see. */
const AMPLE_PITCH = 36;
const SMALLEST_SIZE = 4;
/** A grid with less than this share of the board's side is an example or an icon. */
const RIVAL_SHARE = 0.4;
/** The share of a square that the picture's edge may take. */
const MOST_CUT = 0.35;
/** With a margin below this, in squares, the board may go on past the picture's edge. */
const OPEN_MARGIN = 0.04;
const WHOLE = 'Take a picture of the whole board.';

const isOpen = (axis: Axis): boolean => Math.min(...marginsOf(axis)) < OPEN_MARGIN;

function isOpenAtOneEnd(axis: Axis): boolean {
  const [before, after] = marginsOf(axis);
  return (
    isOpen(axis) &&
    Math.max(before, after) > Math.max(OPEN_MARGIN, Math.min(before, after) + OPEN_MARGIN)
  );
}

function sizeOf({ rows, cols }: Grid): number {
  if (Math.min(rows.count, cols.count) > LARGEST_SIZE) {
    throw new QueensError(
      'too-large',
      `The picture shows a grid of more than ${LARGEST_SIZE} rows, and a board has at most ${LARGEST_SIZE}.`,
      { limit: LARGEST_SIZE },
    );
  }
  const cut = [...marginsOf(rows), ...marginsOf(cols)].findIndex((margin) => margin < -MOST_CUT);
  if (cut >= 0) {
    const side = ['top row', 'bottom row', 'left column', 'right column'][cut];
    refuse(`The picture's edge cuts through the ${side} that it shows. ${WHOLE}`);
  }
  const seen = `The picture shows a grid of ${rows.count} rows and ${cols.count} columns`;
  if (rows.count !== cols.count) {
    const missing = rows.count < cols.count ? 'row' : 'column';
    refuse(`${seen}, so a ${missing} is cut off or covered. ${WHOLE}`);
  }
  // Without a row and a column, what is left of a board can look like a smaller one.
  if (isOpenAtOneEnd(rows) && isOpenAtOneEnd(cols)) {
    refuse(`${seen} that runs off two of its edges, so more may be cut off. ${WHOLE}`);
  }
  if (rows.count < SMALLEST_SIZE) refuse(`${seen}, and a board has at least ${SMALLEST_SIZE}.`);
  return rows.count;
}

function boardIn(raster: Raster, grid: Grid): PictureBoard {
  const size = sizeOf(grid);
  const faces = times(size * size, (index) =>
    faceOf(raster, grid, { row: Math.floor(index / size), col: index % size }),
  );
  const unclear = faces.find(({ isClear }) => !isClear);
  if (unclear) {
    refuse(
      `The picture shows a grid of ${size} by ${size}, but ${chessName(unclear, size)} has no one colour. It may be covered.`,
    );
  }
  const marked = (kind: Face['mark']): Square[] =>
    faces.filter(({ mark }) => mark === kind).map(({ row, col }) => ({ row, col }));
  // Nobody plays so many queens: the squares have labels, among which no mark can be trusted.
  if (marked('queen').length > 2 * size) for (const face of faces) face.mark = undefined;
  const regions = regionsOf(faces, bordersOf(raster, grid, faces), size);
  const colours = times(size, (region) => {
    const own = faces.filter(({ row, col }) => regions[row]?.[col] === region);
    // Some games make a queen's square paler.
    const bare = own.filter(({ mark }) => mark !== 'queen');
    return hexOf(medianColour((bare.length > 0 ? bare : own).map(({ colour }) => colour)));
  });
  const marks = { queens: marked('queen'), crosses: marked('cross') };

  const played = [
    marks.queens.length > 0 && counted(marks.queens.length, 'queen'),
    marks.crosses.length > 0 && `${marks.crosses.length} crossed out`,
  ].filter(Boolean);
  const reading =
    `Read from a picture, as a board of ${size} by ${size} with ${size} regions` +
    (played.length > 0 ? `, with ${played.join(' and ')} in play.` : '.') +
    (isOpen(grid.rows) && isOpen(grid.cols)
      ? ' The picture ends where the board does, so check that none of it is cut off.'
      : '');
  return { size, queens: [], blocked: [], rules: 'regions', regions, colours, reading, marks };
}

/** A calendar or a keypad beside the board has one colour or two. */
function isColourful(raster: Raster, { rows, cols }: Grid): boolean {
  const colours: Colour[] = [];
  for (let row = 0; row < Math.min(rows.count, LARGEST_SIZE); row++) {
    for (let col = 0; col < Math.min(cols.count, LARGEST_SIZE); col++) {
      const colour = colourIn(
        raster,
        spanOn(cols, col + 0.15, col + 0.25),
        spanOn(rows, row + 0.4, row + 0.6),
      );
      if (colours.every((other) => distance(other, colour) > 30) && colours.push(colour) === 3)
        return true;
    }
  }
  return false;
}

function gridOfBoard(raster: Raster): Grid {
  const grids = gridsIn(raster);
  const colourful = grids.filter((grid) => isColourful(raster, grid));
  const [grid, ...others] = colourful.length > 0 ? colourful : grids;
  if (!grid) {
    refuse(
      'The picture shows no grid of squares. It needs a whole board, upright and flat, as in a screenshot.',
    );
  }
  const rivals = others.filter(
    (other) =>
      Math.min(other.rows.count, other.cols.count) >= SMALLEST_SIZE &&
      sideOf(other) > RIVAL_SHARE * sideOf(grid),
  );
  if (rivals.length > 0) {
    throw new QueensError(
      'ambiguous',
      `The picture shows ${rivals.length + 1} boards, or one with something across it. Crop it to one whole board.`,
    );
  }
  return grid;
}

export function read(picture: unknown): PictureBoard {
  const pixels = readPixels(picture);
  const blockFor = (kept: number): number =>
    Math.ceil(Math.sqrt((pixels.width * pixels.height) / kept));
  const [rough, fine] = [blockFor(ROUGH_PIXELS), blockFor(FINE_PIXELS)];
  try {
    const raster = rasterOf(pixels, rough);
    const grid = gridOfBoard(raster);
    if (rough === fine || grid.cols.pitch >= AMPLE_PITCH) return boardIn(raster, grid);
  } catch (error) {
    if (rough === fine || !(error instanceof QueensError)) throw error;
  }
  const raster = rasterOf(pixels, fine);
  return boardIn(raster, gridOfBoard(raster));
}
