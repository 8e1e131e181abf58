import type { Ray } from 'nqueens-wasm/words';
import type { JSX } from 'preact';
import { UNIT } from './units.ts';
import { wayOf } from './ways.ts';

type Point = [x: number, y: number];

/** The gaps left for the queens at its two ends. */
const TAIL_GAP = 40;
const HEAD_GAP = 26;

/** The point at a distance from one point, on the way to another. */
function towards([x, y]: Point, [toX, toY]: Point, distance: number): Point {
  const share = distance / Math.hypot(toX - x, toY - y);
  return [Math.round(x + share * (toX - x)), Math.round(y + share * (toY - y))];
}

/** A knight goes two squares and turns. An attack within a region follows no line, so it bows. */
function bendOf(line: Ray['line'], [x, y]: Point): Point {
  if (line === 'knight') return Math.abs(x) > Math.abs(y) ? [x, 0] : [0, y];
  return line === 'region' ? [x / 2 + y / 5, y / 2 - x / 5] : [x / 2, y / 2];
}

function pathsOf(line: Ray['line'], end: Point): { shaft: string; head: string } {
  const bend = bendOf(line, end);
  const tail = towards([0, 0], bend, TAIL_GAP);
  const tip = towards(end, bend, HEAD_GAP);
  const [x, y] = towards(end, bend, HEAD_GAP + 13);
  const [acrossX, acrossY] = [0.85 * (y - tip[1]), 0.85 * (tip[0] - x)];
  const shaft = `M${tail}${line === 'region' ? 'Q' : 'L'}${bend} ${tip}`;
  return { shaft, head: `M${x + acrossX} ${y + acrossY}L${tip} ${x - acrossX} ${y - acrossY}` };
}

interface ArrowProps {
  ray: Ray;
  size: number;
  look: 'ray' | 'forces';
}

/** One that leaves the board is drawn again from beyond the opposite edges, and cut off at each. */
export function Arrow({ ray, size, look }: ArrowProps): JSX.Element {
  const { from, to } = ray;
  const { down, right } = wayOf(ray, size);
  const { shaft, head } = pathsOf(ray.line, [right * UNIT, down * UNIT]);
  const starts = [...new Set([from.row, to.row - down])].flatMap((row) =>
    [...new Set([from.col, to.col - right])].map(
      (col) => `translate(${(col + 0.5) * UNIT} ${(row + 0.5) * UNIT})`,
    ),
  );
  return (
    <g class={look}>
      {starts.map((start) => (
        <g key={start} transform={start}>
          <path class="casing" d={shaft + head} />
          <path class="shaft" d={shaft} />
          <path d={head} />
        </g>
      ))}
    </g>
  );
}
