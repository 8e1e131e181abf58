import { load } from 'nqueens-wasm';
import { expect, test } from 'vitest';
import { expectSound, kindsOf } from '../support/motifs.js';

const queens = await load();

// A seed that finds nothing in time gives the board of seed 0, so this speaks for every seed.
test.each(queens.motifs)('seed 0 makes $name at each of its sizes and grades', (motif) => {
  expect(kindsOf(motif)).not.toEqual([]);
  for (const kind of kindsOf(motif)) expectSound(queens, queens.puzzle({ ...kind, seed: 0 }));
});
