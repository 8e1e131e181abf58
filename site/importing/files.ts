import { imageDimensionsFromData } from 'image-dimensions';
import { limits, QueensError } from 'nqueens-wasm';
import type { PictureBoard, Pixels } from 'nqueens-wasm/picture';
import { grouped } from '../../bindings/teaching/index.ts';
import { bytesOf, encodingOf } from '../background/text.ts';

/** A picture gives its dimensions after its colour profile and its thumbnail at the latest. */
const LONGEST_HEADER = 2 ** 22;
/** Safari on a phone has no canvas above 16 megapixels, and the reader needs far fewer. */
const MOST_PIXELS_DRAWN = 8_500_000;

function refuse(message: string): never {
  throw new QueensError('invalid-input', message);
}

async function pixelsOf(file: File): Promise<Pixels> {
  const bitmap = await createImageBitmap(file).catch(() =>
    refuse(
      `${file.name} is damaged, or is a kind of picture that this browser cannot open. Use a PNG or a JPEG.`,
    ),
  );
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS_DRAWN / (bitmap.width * bitmap.height)));
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(scale * bitmap.width);
  canvas.height = Math.ceil(scale * bitmap.height);
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  return context.getImageData(0, 0, canvas.width, canvas.height);
}

async function boardIn(file: File): Promise<PictureBoard> {
  const { readPicture } = await import('nqueens-wasm/picture').catch(() =>
    refuse('The picture reader could not be fetched. Check the connection, then reload the page.'),
  );
  return readPicture(await pixelsOf(file));
}

/** No text has a control character, other than spacing, DOS's end of file and a terminal's escape. */
const isBinary = (code: number): boolean =>
  code < 9 || (code > 13 && code < 32 && code !== 26 && code !== 27);

function checkText(file: File, start: Uint8Array): void {
  const encoding = encodingOf(start);
  if (encoding === 'utf-8' && start.some(isBinary)) {
    refuse(`${file.name} is neither text nor a picture.`);
  }
  // UTF-16 takes two bytes a character, and two for its mark.
  if (file.size > (encoding === 'utf-8' ? limits.text : 2 * limits.text + 2)) {
    refuse(`${file.name} has more than ${limits.text / 2 ** 20} MB of text.`);
  }
}

/** The board in a picture, or nothing for a file of text. Any other file is refused. */
export async function pictureIn(file: File): Promise<PictureBoard | undefined> {
  const start = await bytesOf(file, LONGEST_HEADER);
  const header = imageDimensionsFromData(start);
  if (header && header.width * header.height > limits.pixels) {
    refuse(
      `${file.name} is ${grouped(header.width)} by ${grouped(header.height)} pixels, and the most is ${limits.pixels / 1e6} megapixels.`,
    );
  }
  if (header || file.type.startsWith('image/')) return boardIn(file);
  checkText(file, start);
  return undefined;
}
