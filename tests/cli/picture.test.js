import { crc32, deflateSync } from 'node:zlib';
import jpeg from 'jpeg-js';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { boardSvg, draw } from '../support/pictures.js';
import { nqueens } from './command.js';

const regions = ['AAABBB', 'ABBBCC', 'ADDEEC', 'FFDDEC', 'FEEEEC', 'FCCCCC'].map((row) =>
  [...row].map((letter) => letter.charCodeAt(0) - 65),
);
const content = boardSvg(regions, { x: 20, y: 20, side: 240 });
const picture = draw(280, 280, '#fff', content);
const png = PNG.sync.write(picture);
const jpg = jpeg.encode(picture, 70).data;

const solve = (input) => nqueens('solve - --format list', { input });

function chunk(type, data) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** An interlaced PNG that claims one size, and holds `length` zeros. */
function pngOf(side, length) {
  const header = Buffer.from('00000000000000000806000001', 'hex');
  for (const at of [0, 4]) header.writeUInt32BE(side, at);
  const data = deflateSync(Buffer.alloc(length));
  const chunks = [chunk('IHDR', header), chunk('IDAT', data), chunk('IEND', Buffer.alloc(0))];
  return Buffer.concat([png.subarray(0, 8), ...chunks]);
}

function jpegClaiming(side) {
  const bytes = Buffer.from(jpg);
  for (const at of [5, 7]) bytes.writeUInt16BE(side, bytes.indexOf('ffc0', 0, 'hex') + at);
  return bytes;
}

test.each([
  ['a PNG', png],
  ['a PNG with notes after its end', Buffer.concat([png, Buffer.from('SEFT')])],
  ['a JPEG', jpg],
])('%s is a BOARD', (_, bytes) => {
  const { status, stdout, stderr } = solve(bytes);
  expect({ status, stdout }).toEqual({ status: 0, stdout: '1 3 5 2 4 0\n' });
  expect(stderr).toContain('Read from a picture');
});

/** TIFF data with one entry: the orientation. */
function exifOf(way) {
  const bytes = Buffer.from('4d4d002a00000008000101120003000000010000000000000000', 'hex');
  bytes.writeUInt16BE(way, 18);
  return bytes;
}

// Where the stored picture's first row and first column are when it is shown, from the EXIF standard.
test.each([
  [1, 'top', 'left'],
  [2, 'top', 'right'],
  [3, 'bottom', 'right'],
  [4, 'bottom', 'left'],
  [5, 'left', 'top'],
  [6, 'right', 'top'],
  [7, 'right', 'bottom'],
  [8, 'left', 'bottom'],
])('with EXIF orientation %i, a picture is read as it is shown', (way, firstRow, firstColumn) => {
  const shown = draw(280, 310, '#fff', content);
  const [width, height] = way > 4 ? [310, 280] : [280, 310];
  const stored = { width, height, data: Buffer.alloc(shown.data.length) };
  for (let at = 0; at < width * height; at++) {
    const [x, y] = [at % 280, Math.floor(at / 280)];
    const from = { left: x, right: 279 - x, top: y, bottom: 309 - y };
    shown.data.copy(
      stored.data,
      4 * (from[firstRow] * width + from[firstColumn]),
      4 * at,
      4 * at + 4,
    );
  }
  const plain = PNG.sync.write(stored);
  for (const bytes of [
    jpeg.encode({ ...stored, exifBuffer: Buffer.concat([Buffer.alloc(1), exifOf(way)]) }, 80).data,
    Buffer.concat([plain.subarray(0, 33), chunk('eXIf', exifOf(way)), plain.subarray(33)]),
  ]) {
    expect(solve(bytes).stdout).toBe('1 3 5 2 4 0\n');
  }
});

const twoBoards = content + boardSvg(regions, { x: 300, y: 20, side: 240 });

test.each([
  [
    'a picture of two boards',
    PNG.sync.write(draw(560, 280, '#fff', twoBoards)),
    /: The picture shows 2 boards.* one whole board\.\n$/,
  ],
  ['a board cut off', PNG.sync.write(draw(280, 220, '#fff', content)), /5 rows and 6 columns/],
  ['half a PNG', png.subarray(0, png.length >> 1), /PNG picture is damaged/],
  ['a PNG with a wrong byte', Buffer.from(png).fill(7, 200, 201), /PNG picture is damaged/],
  ['half a JPEG', jpg.subarray(0, jpg.length >> 1), /JPEG picture is damaged/],
  ['a PNG that holds more than it says', pngOf(10, 1e6), /PNG picture is damaged/],
  ['a JPEG that holds less than it says', jpegClaiming(7000), /JPEG picture is damaged/],
  ['a huge PNG', pngOf(60_000, 1), /60,000 by 60,000 pixels, and the most is 50 megapixels/],
  ['a huge JPEG', jpegClaiming(60_000), /the most is 50 megapixels/],
  ['a GIF', Buffer.from('GIF89a\x01\0\x01\0\0\0\0;'), /GIF\. Save it as a PNG or a JPEG/],
])('%s is refused', (_, bytes, message) => {
  const { status, stdout, stderr } = solve(bytes);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(message);
});
