// The decoders trust a file's own account of its length, so that is checked before they start.
import { inflateSync } from 'node:zlib';
import readExif from 'exif-reader';
import jpeg from 'jpeg-js';
import { PNG } from 'pngjs';
import type { Pixels } from '../module/api/picture.ts';
import { QueensError } from '../module/errors.ts';
import { checkDimensions } from '../picture/pixels.ts';

/** Pixels as they are stored, with the EXIF data that says which way up they are shown. */
interface Stored extends Pixels {
  exif: Buffer | undefined;
}

function decodePng(bytes: Buffer, pixels: number): Stored {
  const packed: Buffer[] = [];
  let exif: Buffer | undefined;
  let end = 8;
  for (let type = ''; type !== 'IEND'; ) {
    const start = end;
    type = bytes.toString('latin1', start + 4, start + 8);
    end += 12 + bytes.readUInt32BE(start);
    if (type === 'IDAT') packed.push(bytes.subarray(start + 8, end - 4));
    if (type === 'eXIf' && packed.length === 0) exif = bytes.subarray(start + 8, end - 4);
    if (type === 'IHDR' && start > 8) throw new Error('It has two headers.');
  }
  // A pixel has at most 8 bytes, and a row one more.
  inflateSync(Buffer.concat(packed), { maxOutputLength: 9 * pixels });
  // Some phones add notes of their own after the end.
  return { ...PNG.sync.read(bytes.subarray(0, end)), exif };
}

function decodeJpeg(bytes: Buffer, pixels: number): Stored {
  const hasEnd = bytes.lastIndexOf('ffd9', -1, 'hex') > bytes.indexOf('ffda', 0, 'hex');
  // Each block of 64 pixels takes a bit at least.
  if (!hasEnd || 8 * bytes.length < pixels / 64) throw new Error('It ends early.');
  const maxResolutionInMP = Math.ceil(pixels / 1e6);
  const image: Pixels & { exifBuffer?: Uint8Array } = jpeg.decode(bytes, {
    maxResolutionInMP,
    maxMemoryUsageInMB: 40 * maxResolutionInMP,
  });
  // jpeg-js leaves a byte of padding before the data.
  return { ...image, exif: image.exifBuffer && Buffer.from(image.exifBuffer.subarray(1)) };
}

/** The picture as any viewer shows it. EXIF numbers the eight ways to turn and mirror it. */
function upright({ exif, ...stored }: Stored): Pixels {
  const way = (exif && readExif(exif).Image?.Orientation) || 1;
  if (way < 2 || way > 8) return stored;
  const isOnSide = way > 4;
  const [isLastColumnFirst, isLastRowFirst] = [
    [2, 3, 7, 8].includes(way),
    [3, 4, 6, 7].includes(way),
  ];
  const [width, height] = isOnSide ? [stored.height, stored.width] : [stored.width, stored.height];
  const from = new Uint32Array(stored.data.buffer, stored.data.byteOffset, width * height);
  const shown = from.map((_, at) => {
    const [x, y] = [at % width, Math.floor(at / width)];
    const [col, row] = isOnSide ? [y, x] : [x, y];
    const line = isLastRowFirst ? stored.height - 1 - row : row;
    return from[line * stored.width + (isLastColumnFirst ? stored.width - 1 - col : col)] as number;
  });
  return { width, height, data: new Uint8Array(shown.buffer) };
}

export function decode(bytes: Buffer, type: 'png' | 'jpeg', width: number, height: number): Pixels {
  checkDimensions(width, height);
  try {
    return upright((type === 'png' ? decodePng : decodeJpeg)(bytes, width * height));
  } catch (cause) {
    const message = `This ${type.toUpperCase()} picture is damaged or cut short, and cannot be decoded.`;
    throw new QueensError('invalid-input', message, { cause });
  }
}
