import type { Square } from './board.ts';
import type { ParsedBoard } from './solve.ts';

/** Four bytes to a pixel (red, green, blue, alpha), row by row from the top, as in an ImageData. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8ClampedArray | Uint8Array;
}

/** A Board that was read from a picture. It has no given queens: those that were played are marks. */
export interface PictureBoard extends ParsedBoard {
  rules: 'regions';
  regions: number[][];
  /** Each region's colour in the picture, as `'#rrggbb'`. */
  colours: string[];
  /** What was played on it, in reading order, as `hint` takes it. */
  marks: { queens: Square[]; crosses: Square[] };
}
