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

test.each([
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
