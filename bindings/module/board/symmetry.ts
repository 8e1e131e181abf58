import type { Solution, Symmetries } from '../api/board.ts';
import type { Core } from '../core/instance.ts';
import { ORDERS, unpackNumbers } from '../core/packing.ts';
import { HUGE_SIZE, readPermutation } from '../input/boards.ts';
import { choice, optionsOf } from '../input/values.ts';

export function symmetries(core: Core, solution: unknown): Symmetries {
  const packed = readPermutation(solution, { call: 'symmetries', size: HUGE_SIZE });
  const image = (symmetry: number): Solution => unpackNumbers(core.transformed(packed, symmetry));
  return {
    identity: image(0),
    rotate90: image(1),
    rotate180: image(2),
    rotate270: image(3),
    flipLeftRight: image(4),
    flipTopBottom: image(5),
    flipDiagonal: image(6),
    flipAntiDiagonal: image(7),
  };
}

export function canonical(core: Core, solution: unknown, options: unknown): Solution {
  const order = choice(optionsOf(options, 'canonical', ['order']).order, 'order', ORDERS);
  const packed = readPermutation(solution, { call: 'canonical', size: HUGE_SIZE });
  return unpackNumbers(core.canonical(packed, order));
}
