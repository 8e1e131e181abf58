import type { Solution, Symmetries } from '../api/board.ts';
import { namesOf } from '../core/enums.ts';
import type { Core } from '../core/instance.ts';
import { unpackNumbers } from '../core/packing.ts';
import { HUGE_SIZE, readPermutation } from '../input/boards.ts';
import { choice, optionsOf } from '../input/values.ts';

export function symmetries(core: Core, solution: unknown): Symmetries {
  const packed = readPermutation(solution, { call: 'symmetries', size: HUGE_SIZE });
  const images = {} as Symmetries;
  for (const name of namesOf(core.Symmetry)) {
    images[name] = unpackNumbers(core.transformed(packed, core.Symmetry[name]));
  }
  return images;
}

export function canonical(core: Core, solution: unknown, options: unknown): Solution {
  const given = optionsOf(options, 'canonical', ['order']);
  const order = choice(given.order, 'order', namesOf(core.Order));
  const packed = readPermutation(solution, { call: 'canonical', size: HUGE_SIZE });
  return unpackNumbers(core.canonical(packed, core.Order[order]));
}
