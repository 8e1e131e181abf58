import { load } from 'nqueens-wasm';
import { expect, test } from 'vitest';
import { inBackground } from '../../site/background/background.ts';
import { columnsAt, pack, unpack } from '../../site/background/packed-boards.ts';

const engine = await load();
const { signal } = new AbortController();

test('with no workers, a job runs on the given engine', async () => {
  const options = { size: 6, seed: 1 };
  expect(await inBackground(engine, 'puzzle', options, signal)).toEqual(engine.puzzle(options));
  await expect(inBackground(engine, 'puzzle', { size: 99 }, signal)).rejects.toMatchObject({
    name: 'QueensError',
  });
  await expect(inBackground(engine, 'puzzle', options, AbortSignal.abort('no'))).rejects.toBe('no');
});

test('boards come whole out of their packing', () => {
  const texts = ['1 3 0 2', 'Q..\n.#.\n...', 'QQ\n..', '.Q\nQ#'];
  const boards = texts.map((text) => engine.parse(text));
  const packed = pack(boards);
  expect(boards.map((_, index) => unpack(packed, index))).toEqual(boards);
  expect(boards.map((_, index) => columnsAt(packed, index))).toEqual([
    [1, 3, 0, 2],
    undefined,
    undefined,
    undefined,
  ]);
});
