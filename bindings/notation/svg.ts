import { type PackedBoard, unpackSquares } from '../core/packing.ts';
import { queenShapes } from './queen.ts';

/** A picture that needs no style sheet, font or script. */
export function toSvg({ size, queens, blocked }: PackedBoard): string {
  const side = Math.min(Math.max(48 * size, 240), 2000);
  // As on a chessboard, a1 is dark. Ids carry what they depend on, as a page may hold many pictures.
  const darkAtTopLeft = size % 2 === 1;
  const tile = darkAtTopLeft ? 'M0 0h1v2h1V1H0z' : 'M1 0h1v1H0v1h1z';
  const tileId = `nqueens-squares-${size % 2}`;
  const count = queens.length / 2;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size} ${size}" width="${side}" height="${side}" role="img">`,
    `<title>${count} ${count === 1 ? 'queen' : 'queens'} on a ${size} by ${size} board</title>`,
    `<defs><pattern id="${tileId}" width="2" height="2" patternUnits="userSpaceOnUse"><path d="${tile}" fill="#cbb491"/></pattern>`,
    `<g id="nqueens-queen" transform="scale(.01)" fill="#26211b">${queenShapes()}</g></defs>`,
    `<rect width="${size}" height="${size}" fill="#f4ead6"/>`,
    `<rect width="${size}" height="${size}" fill="url(#${tileId})"/>`,
    ...unpackSquares(blocked).map(
      ({ row, col }) =>
        `<rect x="${col}.1" y="${row}.1" width=".8" height=".8" rx=".08" fill="#7a6f60"/>`,
    ),
    ...unpackSquares(queens).map(
      ({ row, col }) => `<use href="#nqueens-queen" x="${col}" y="${row}"/>`,
    ),
    '</svg>',
  ].join('\n');
}
