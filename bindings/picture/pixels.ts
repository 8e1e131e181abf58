import { limits } from '../module/api/limits.ts';
import type { Pixels } from '../module/api/picture.ts';
import { QueensError } from '../module/errors.ts';
import { describe, refuse, wholeNumber, withCommas } from '../module/input/values.ts';

export function checkDimensions(width: number, height: number): void {
  if (width * height <= limits.pixels) return;
  throw new QueensError(
    'too-large',
    `The picture is ${withCommas(width)} by ${withCommas(height)} pixels, and the most is ${limits.pixels / 1e6} megapixels.`,
    { limit: limits.pixels },
  );
}

export function readPixels(picture: unknown): Pixels {
  if (typeof picture !== 'object' || picture === null || !('data' in picture)) {
    refuse(
      `readPicture takes decoded pixels {width, height, data}, as in an ImageData, not ${describe(picture)}.`,
    );
  }
  const given = picture as Pixels;
  const width = wholeNumber(given.width, 'width', 1);
  const height = wholeNumber(given.height, 'height', 1);
  checkDimensions(width, height);
  const { data } = given;
  // Not `instanceof`, which fails for an array from another frame.
  if (!ArrayBuffer.isView(data) || data.BYTES_PER_ELEMENT !== 1) {
    refuse(`data must be a Uint8ClampedArray or a Uint8Array, not ${describe(data)}.`);
  }
  if (data.length !== 4 * width * height) {
    refuse(
      `data has ${withCommas(data.length)} bytes, but ${width} by ${height} pixels of red, green, blue and alpha take ${withCommas(4 * width * height)}.`,
    );
  }
  return { width, height, data };
}
