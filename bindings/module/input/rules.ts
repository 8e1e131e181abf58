import type { Rules } from '../api/board.ts';
import { limits } from '../api/limits.ts';
import { NO_NUMBERS, type PackedBoard } from '../core/packing.ts';
import { QueensError } from '../errors.ts';
import { counted, describe, isWholeBetween, oneOf, refuse, withCommas } from './values.ts';

const LARGEST_SIZES: Record<Rules, number> = {
  classic: Infinity,
  torus: limits.rules,
  superqueens: limits.rules,
  regions: limits.rules,
};

export const RULES = Object.freeze(Object.keys(LARGEST_SIZES) as Rules[]);

function arrayOf(value: unknown, name: string, size: number, noun: string): unknown[] {
  if (Array.isArray(value) && value.length === size) return value;
  const found = Array.isArray(value) ? `of ${withCommas(value.length)}` : describe(value);
  return refuse(`${name} must be an array of ${counted(size, noun)}, not ${found}.`);
}

function readRegions(value: unknown, size: number): Int32Array {
  const rows = arrayOf(value, 'regions', size, 'row');
  const packed = new Int32Array(size * size);
  const isUsed = new Uint8Array(size);
  for (let row = 0; row < size; row++) {
    const numbers = arrayOf(rows[row], `regions[${row}]`, size, 'number');
    for (let col = 0; col < size; col++) {
      const region = numbers[col];
      if (!isWholeBetween(region, 0, size - 1)) {
        refuse(
          `regions[${row}][${col}] is ${describe(region)}. A board of size ${size} has ` +
            `${counted(size, 'region')}, numbered from 0 to ${size - 1}.`,
        );
      }
      packed[row * size + col] = region;
      isUsed[region] = 1;
    }
  }
  if (isUsed.includes(0)) {
    refuse(
      `No square is in region ${isUsed.indexOf(0)}. A board of size ${size} needs ${size} regions, one for each queen.`,
    );
  }
  return packed;
}

export function readRules(
  { rules, regions }: Record<string, unknown>,
  size: number,
): Pick<PackedBoard, 'rules' | 'regions'> {
  const implied = regions === undefined ? 'classic' : 'regions';
  const name = rules === undefined ? implied : oneOf(rules, 'rules', RULES);
  if (size > LARGEST_SIZES[name]) {
    throw new QueensError(
      'too-large',
      `Size ${withCommas(size)} is too large for the rules '${name}', which take sizes from 1 to ${limits.rules}.`,
      { limit: limits.rules },
    );
  }
  if (name === 'regions' && regions === undefined) {
    refuse("The rules 'regions' need the board's regions: an array of rows of numbers.");
  }
  if (name !== 'regions' && regions !== undefined) {
    refuse(`A board with regions has the rules 'regions', not '${name}'.`);
  }
  return {
    rules: name,
    regions: regions === undefined ? NO_NUMBERS : readRegions(regions, size),
  };
}
