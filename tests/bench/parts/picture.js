import { readPicture } from 'nqueens-wasm/picture';
import { boardSvg, draw, furnitureSvg, GROUNDS, randomRegions } from '../../support/pictures.js';
import { randomFrom } from '../../support/random.js';
import { atMost, inUnits, printTable, shown, time, unitTime } from '../measure.js';

const LIMIT_MS = 1000;

export async function run() {
  const regions = randomRegions(11, randomFrom(1));
  const rows = [];
  for (const [width, height] of [
    [1284, 2778],
    [4800, 10_400],
  ]) {
    const [x, y, side] = [0.04, 0.3, 0.92].map((share) => share * width);
    const content =
      boardSvg(regions, { x, y, side }) + furnitureSvg(width, x + y + side, randomFrom(1));
    const picture = draw(width, height, GROUNDS.gradient, content);
    // Once, as a person reads one picture, with code that is not yet optimised.
    const ms = await time(() => readPicture(picture).regions, regions, 1);
    const isPhone = rows.length === 0;
    rows.push([
      `${width} × ${height}`,
      shown(ms),
      inUnits(ms, await unitTime()),
      isPhone ? atMost(ms, LIMIT_MS) : '',
    ]);
  }
  printTable('Reading a board of 11 from a screenshot', [
    ['pixels', 'time', 'in U', `under ${shown(LIMIT_MS)}`],
    ...rows,
  ]);
}
