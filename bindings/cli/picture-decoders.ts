// The decoders trust a file's own account of its length, so that is checked before they start.
import { inflateSync } from 'node:zlib';
import jpeg from 'jpeg-js';
import { PNG } from 'pngjs';
import type { Pixels } from '../api/picture.ts';
import { QueensError } from '../errors.ts';
import { checkDimensions } from '../picture/pixels.ts';

function decodePng(bytes: Buffer, pixels: number): Pixels {
  const packed: Buffer[] = [];
  let end = 8;
  for (let type = ''; type !== 'IEND'; ) {
    const start = end;
    type = bytes.toString('latin1', start + 4, start + 8);
    end += 12 + bytes.readUInt32BE(start);
    if (type === 'IDAT') packed.push(bytes.subarray(start + 8, end - 4));
    if (type === 'IHDR' && start > 8) throw new Error('It has two headers.');
  }
  // A pixel has at most 8 bytes, and a row one more.
  inflateSync(Buffer.concat(packed), { maxOutputLength: 9 * pixels });
  // Some phones add notes of their own after the end.
  return PNG.sync.read(bytes.subarray(0, end));
}

function decodeJpeg(bytes: Buffer, pixels: number): Pixels {
  const hasEnd = bytes.lastIndexOf('ffd9', -1, 'hex') > bytes.indexOf('ffda', 0, 'hex');
  // Each block of 64 pixels takes a bit at least.
  if (!hasEnd || 8 * bytes.length < pixels / 64) throw new Error('It ends early.');
  const maxResolutionInMP = Math.ceil(pixels / 1e6);
  return jpeg.decode(bytes, { maxResolutionInMP, maxMemoryUsageInMB: 40 * maxResolutionInMP });
}

export function decode(bytes: Buffer, type: 'png' | 'jpeg', width: number, height: number): Pixels {
  checkDimensions(width, height);
  try {
    return (type === 'png' ? decodePng : decodeJpeg)(bytes, width * height);
  } catch (cause) {
    const message = `This ${type.toUpperCase()} picture is damaged or cut short, and cannot be decoded.`;
    throw new QueensError('invalid-input', message, { cause });
  }
}
