import type { Solution } from '../api/board.ts';
import type { Core } from '../core/instance.ts';
import { unpackNumbers } from '../core/packing.ts';
import { HUGE_SIZE, readSize } from '../input/boards.ts';

export function construct(core: Core, n: unknown): Solution | null {
  const packed = core.construct(readSize(n, { call: 'construct', size: HUGE_SIZE }));
  return packed.length > 0 ? unpackNumbers(packed) : null;
}
