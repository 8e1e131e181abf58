// puzz.link's addresses for Star Battle: the borders between squares, five to a digit in base 32.
import { limits } from '../../module/api/limits.ts';
import { at } from '../../module/core/packing.ts';
import { checkAmount, type Form, fail, linesOf } from '../read/form.ts';
import { checkStars, regionBoard } from './grid.ts';

const LINK =
  /^[\s"'<(]*\S{0,60}?starbattle\/(?:[a-z]+\/)?(\d+)\/(\d+)\/(\d+)\/([\da-z]*)\/?[\s"'>).,]*$/i;

/** The pairs of squares that a border can part: first side by side, then one above the other. */
function neighbours(size: number): [number, number][][] {
  const squares = Array.from({ length: size * size }, (_, square) => square);
  return [
    squares.filter((square) => square % size < size - 1).map((square) => [square, square + 1]),
    squares.slice(0, -size).map((square) => [square, square + size]),
  ];
}

const digitsPerHalf = (size: number): number => Math.ceil((size * (size - 1)) / 5);

function bordersOf(size: number, regions: ArrayLike<number>): string {
  const halves = neighbours(size).map((pairs) =>
    pairs.map(([a, b]) => Number(regions[a] !== regions[b])).join(''),
  );
  const bits = halves.map((half) => half.padEnd(5 * digitsPerHalf(size), '0')).join('');
  return bits.replace(/.{5}/g, (five) => Number.parseInt(five, 2).toString(32));
}

/** For each square, the first square of the area that the borders close round it. */
function areasWithin(size: number, digits: string): number[] {
  const bits = [...digits]
    .map((digit) => Number.parseInt(digit, 32).toString(2).padStart(5, '0'))
    .join('');
  const joined = Array.from({ length: size * size }, (_, square) => square);
  const firstOf = (square: number): number =>
    joined[square] === square ? square : firstOf(at(joined, square));
  neighbours(size).forEach((pairs, half) => {
    pairs.forEach(([a, b], index) => {
      if (bits[half * 5 * digitsPerHalf(size) + index] === '1') return;
      const firsts = [firstOf(a), firstOf(b)];
      joined[Math.max(...firsts)] = Math.min(...firsts);
    });
  });
  return joined.map((_, square) => firstOf(square));
}

/** Gives nothing if a region is in several pieces, which borders alone cannot show. */
export function toLink(size: number, regions: ArrayLike<number>): string | undefined {
  const digits = bordersOf(size, regions);
  if (new Set(areasWithin(size, digits)).size !== size) return undefined;
  return `https://puzz.link/p?starbattle/${size}/${size}/1/${digits}`;
}

export const link: Form = {
  claims: (text) => text.length < 1e5 && LINK.test(text),

  *read(passage) {
    for (const { line, text } of linesOf(passage)) {
      const [, columns, rows, stars, digits] = LINK.exec(text) ?? [];
      if (digits === undefined) continue;
      const size = Number(rows);
      if (size !== Number(columns))
        fail(line, `the link's board is ${columns} by ${rows}. A board is square.`);
      checkStars(line, Number(stars));
      checkAmount(line, size, limits.rules, 'row');
      const length = 2 * digitsPerHalf(size);
      if (digits.length !== length || /[w-z]/i.test(digits)) {
        fail(
          line,
          `the link is damaged: it should end in ${length} characters from 0 to 9 and a to v, and has ${digits.length} there.`,
        );
      }
      yield regionBoard(line, size, areasWithin(size, digits), 'a puzz.link address');
    }
  },
};
