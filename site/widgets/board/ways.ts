import type { Ray } from 'nqueens-wasm/words';
import { isWrapped } from '../../../bindings/teaching/index.ts';

/** How far a ray goes down and to the right, in squares. */
export interface Way {
  down: number;
  right: number;
}

/** A wrapped diagonal goes the shorter way round, to where its target would lie beyond the edge. */
export function wayOf(ray: Ray, size: number): Way {
  const [down, right] = [ray.to.row - ray.from.row, ray.to.col - ray.from.col];
  if (!isWrapped(ray)) return { down, right };
  const shortest = (distance: number): number => distance - size * Math.round(distance / size);
  return { down: shortest(down), right: shortest(right) };
}
