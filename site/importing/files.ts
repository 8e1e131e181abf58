import { imageDimensionsFromData } from 'image-dimensions';
import { limits, QueensError } from 'nqueens-wasm';
import type { PictureBoard, Pixels } from 'nqueens-wasm/picture';
import { grouped } from '../ui/numbers.ts';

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

async function textIn(file: File): Promise<string> {
  // UTF-16 takes two bytes a character, and two for its mark.
  if (file.size > 2 * limits.text + 2) {
    refuse(`${file.name} has more than ${limits.text / 2 ** 20} MB of text.`);
  }
  // Unlike file.text(), a FileReader heeds the byte-order mark of a UTF-16 file from Windows.
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsText(file);
  });
  if (typeof reader.result !== 'string') refuse(`${file.name} could not be read.`);
  if (reader.result.includes('\0')) refuse(`${file.name} is neither text nor a picture.`);
  return reader.result;
}

/** A file's text, or the board in its picture. */
export async function contentOf(file: File): Promise<string | PictureBoard> {
  const start = await file
    .slice(0, LONGEST_HEADER)
    .arrayBuffer()
    .catch(() => refuse(`${file.name} could not be read.`));
  const header = imageDimensionsFromData(new Uint8Array(start));
  if (header && header.width * header.height > limits.pixels) {
    refuse(
      `${file.name} is ${grouped(header.width)} by ${grouped(header.height)} pixels, and the most is ${limits.pixels / 1e6} megapixels.`,
    );
  }
  return header || file.type.startsWith('image/') ? boardIn(file) : textIn(file);
}
