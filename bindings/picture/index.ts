// The entry point nqueens-wasm/picture. It needs no WebAssembly, and no `load`.
import type { PictureBoard, Pixels } from '../module/api/picture.ts';
import { read } from './read.ts';

export type * from '../module/api/picture.ts';
export { QueensError } from '../module/errors.ts';

/**
 * The region board in a screenshot of up to 50 megapixels. Where it is not certain of every square,
 * it throws a `QueensError` that says what it saw.
 *
 * @example
 * const board = readPicture(context.getImageData(0, 0, canvas.width, canvas.height));
 * await queens.solve(board);
 */
export const readPicture: (picture: Pixels) => PictureBoard = read;
