import { load } from 'nqueens-wasm';
import { expect, test } from 'vitest';
import { blockedBoard, randomFrom } from '../bench/boards.js';
import { nqueens } from '../cli/command.js';

const queens = await load();

// Too sparse for local search, and far too large for an exact one.
const TOO_HARD = blockedBoard(500, 10, randomFrom(1));

test('solve gives up where it has no proof', async () => {
  await expect(queens.solve(TOO_HARD)).rejects.toMatchObject({ code: 'gave-up' });
});

test('giving up is status 3', () => {
  const input = queens.format(TOO_HARD, 'grid');
  expect(nqueens('solve -', { input })).toMatchObject({ status: 3, stdout: '' });
});
