import { load } from 'nqueens-wasm';
import { expect, test } from 'vitest';

const queens = await load();
const first = [2, 5, 3, 1, 7, 4, 6, 0];
const square = (row, col) => ({ row, col });
const partial = {
  size: 4,
  queens: [square(3, 2), square(0, 1), square(0, 1)],
  blocked: [square(0, 3)],
};

test.each([
  [first, 'digits', '15863724'],
  [first, 'algebraic', 'a1 b5 c8 d6 e3 f7 g2 h4'],
  [first, 'list', '2 5 3 1 7 4 6 0'],
  [first, 'fen', '2Q5/5Q2/3Q4/1Q6/7Q/4Q3/6Q1/Q7'],
  [[1, 3, 0, 2], 'grid', '.Q..\n...Q\nQ...\n..Q.'],
  [partial, 'grid', '.Q.#\n....\n....\n..Q.'],
  [
    partial,
    'json',
    '{"size":4,"queens":[{"row":0,"col":1},{"row":3,"col":2}],"blocked":[{"row":0,"col":3}]}',
  ],
  [{ size: 8, queens: [square(3, 3), square(4, 1)] }, 'algebraic', 'b4 d5'],
  [
    { size: 703, queens: [square(0, 25), square(1, 26), square(2, 702)] },
    'algebraic',
    'z703 aa702 aaa701',
  ],
  [{ size: 12, queens: [square(0, 11)] }, 'fen', `11Q${'/12'.repeat(11)}`],
])('%j as %s', (position, notation, text) => {
  expect(queens.format(position, notation)).toBe(text);
});

test('a long list is joined without a seam', () => {
  const solution = queens.construct(10_000);
  expect(queens.format(solution, 'list')).toBe(solution.join(' '));
});

test('a picture has each queen and blocked square in its place', () => {
  const svg = queens.format(partial, 'svg');
  expect(svg.match(/<use [^>]*/g)).toEqual([
    expect.stringContaining('x="1" y="0"'),
    expect.stringContaining('x="2" y="3"'),
  ]);
  expect(svg).toContain('<rect x="3.1" y="0.1"');
});

test.each([
  [partial, 'fen', /blocked square/],
  [{ size: 4, queens: [square(0, 1)] }, 'list', /one queen in each row/],
  [[1, 1, 2, 2], 'list', /column 0/],
  [[0, 0, 1, 2], 'digits', /one queen in each column/],
  [{ size: 6, queens: [square(0, 1)] }, 'algebraic', /size 8/],
  [{ size: 8 }, 'algebraic', /no queen/],
  [{ size: 2, queens: [square(0, 1)], blocked: [square(0, 1)] }, 'grid', /row 0, col 1/],
])('%j is refused as %s, which could not be read back', (position, notation, reason) => {
  expect(() => queens.format(position, notation)).toThrow(reason);
});
