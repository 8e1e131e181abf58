import { at } from '../core/packing.ts';

/** Takes the lists of a result, one at each call. `Lists` in bindings/embind/puzzle.cpp packs them. */
export function listsIn(packed: Int32Array): () => Int32Array {
  let end = 0;
  return () => {
    const start = end + 1;
    end = start + at(packed, end);
    return packed.subarray(start, end);
  };
}
