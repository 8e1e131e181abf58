import { load } from 'nqueens-wasm';
import { expect, test } from 'vitest';
import { inBackground } from '../../site/background/background.ts';
import { columnsAt, pack, unpack } from '../../site/background/packed-boards.ts';

const engine = await load();
const { signal } = new AbortController();

test('with no workers, a job runs on the given engine', async () => {
  const board = engine.puzzle({ size: 6, seed: 1 });
  expect(await inBackground(engine, 'grade', board, signal)).toBe('easy');
  await expect(inBackground(engine, 'grade', { size: 99 }, signal)).rejects.toMatchObject({
    name: 'QueensError',
  });
  await expect(inBackground(engine, 'grade', board, AbortSignal.abort('no'))).rejects.toBe('no');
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
