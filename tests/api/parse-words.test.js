// Every line of a text is read, shown to be harmless, or refused with its number.
import { load, QueensError } from 'nqueens-wasm';
import { expect, test } from 'vitest';
import { fixture } from '../support/reference.js';

const queens = await load();
const pairsOf = (squares) => squares.map(({ row, col }) => [row, col]);
const boardsOf = (text, options) =>
  queens.parseAll(text, options).map((board) => queens.boardOf(board));
const GRID = '.Q..\n...Q\nQ...\n..Q.';
const REGIONS = 'AAAB\nACBB\nCCDB\nDDDD';

function outcomeOf(text, options) {
  try {
    return queens.parseAll(text, options);
  } catch (error) {
    expect(error).toBeInstanceOf(QueensError);
    return error;
  }
}

test.each([...fixture('misreads.json'), ...fixture('texts.json')])('$form', (sample) => {
  const outcome = outcomeOf(sample.text, sample.options);
  if (outcome instanceof QueensError) {
    expect(sample.mayRefuse || sample.mustRefuse, outcome.message).toBe(true);
    return expect(outcome.message).toMatch(`Line ${outcome.line}: `);
  }
  expect(sample.mustRefuse).toBeUndefined();
  expect(outcome).toHaveLength(sample.boards ?? 1);
  if (sample.boards) return;
  if (sample.regions)
    return expect(queens.format(outcome[0], 'regions')).toBe(sample.regions.join('\n'));
  const [{ size, queens: placed, blocked }] = outcome;
  expect([size, pairsOf(placed), pairsOf(blocked)]).toEqual([
    sample.size,
    sample.queens,
    sample.blocked,
  ]);
});

test.each([
  'letting n =\t10\nQueens: b4 d5',
  'b4 d5\nN is 10',
  'b4 d5 on a board of size 10',
  'int board_size = 10;\nb4 d5',
  '$ ./solve --size=10\nb4 d5',
  'A 10 by 10 puzzle\nb4 d5',
  'row(1..10).\nb4 d5',
  'n = 10.0\nb4 d5',
  'size: 10x10\nb4 d5',
  'Population size: 100, n = 10\nb4 d5',
])('%j gives the size', (text) => expect(boardsOf(text)).toEqual(boardsOf('b4 d5', { size: 10 })));

test.each([
  'Nauck, 1850\nb4 d5',
  'HW3\nb4 d5',
  'Q1. b4 d5',
  '2 queens\nb4 d5\nFound 2 solutions in 15 ms',
  'Queen 1: b4\nQueen 2: d5',
  'Blocked: none\nb4 d5',
  'blocked = []\nb4 d5',
  '* b4\n* d5\n*',
  'See https://example.org/a/1/2\nb4 d5',
])('%j is only b4 and d5', (text) => expect(boardsOf(text)).toEqual(boardsOf('b4 d5')));

test.each([
  ['Queens: a1\n# a comment\nBlocked: b2', ['Queens: a1 Blocked: b2']],
  ['blocked = [{row: 1, col: 2}]', ['Blocked: c7']],
  ['Good:\n1 3 0 2\nBad:\n0 1 2 3', ['1 3 0 2', '0 1 2 3']],
  ['Lösung 1: 2 4 1 3', ['1 3 0 2']],
  ['n = 3000\n(1000, 2000), (1500, 0)', ['n = 3000\nbxy2000 a1500']],
  ['4\n1 3 0 2', ['1 3 0 2']],
  ['92\na1 b5 c8 d6 e3 f7 g2 h4', ['15863724']],
  ['1 3 0 2\n{"size": 4}', ['1 3 0 2', 'n = 4']],
  ['Board 1: b4 d5\nBoard 2: a1 c2', ['b4 d5', 'a1 c2']],
  ['a2 b4 c1 d3\na1 b1 c1 d1', ['2413', '1111']],
  ['[(0,1),(1,3),(2,0),(3,2)]\n[(0,0),(1,2),(2,0),(3,3)]', ['1 3 0 2', '0 2 0 3']],
  ['Queens: b4\nBlocked: a1\n\nQueens: d5\nBlocked: c2', ['b4 Blocked: a1', 'd5 Blocked: c2']],
  [`n=1\nQ\nn=2\nn=3\nn=4\n${GRID}`, ['0', '1 3 0 2']],
  ['number,unique,a,b,c,d,e\r\n1,true,5,2,4,1,3\r\n7,false,1,3,5,2,4\r\n', ['52413', '13524']],
  ['number;unique;a;b;c;d;e\n1.0;WAHR;5;2;4;1;3', ['52413']],
  ['{"size":8,"queens":[{"row":4,"col":1},],}', ['b4']],
  ['col,row\n1,0', ['b8']],
  ['row,col\n0,1\n1,1', ['(0,1), (1,1)']],
  ['rows = 4\n0 1 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0', ['n = 4\nb4']],
  ['0E+00,1,0,0\n0E+00,0,0,1\n1E+00,0,0,0\n0E+00,0,1,0', [GRID]],
  [REGIONS.replace(/^/gm, (_, at) => `Zeile ${at / 5}: `), [REGIONS]],
])('%j holds %j', (text, each) =>
  expect(boardsOf(text)).toEqual(each.flatMap((one) => boardsOf(one))),
);

test.each([
  // A label that is not known to mean queens.
  ['n = 8\nwalls:\nc3 e5', 2],
  ['n = 8\nHoles\nc3 e5', 2],
  ['Queens: a1\nMines: c3', 2],
  ['c3 e5 are blocked', 1],
  ['a1 blocked, b4', 1],
  ['X: d5 Q: b4', 1],
  ['[[0,1], # queen\n [2,2], # blocked\n [5,5]]', 1],
  ['b4 (blocked) d5', 1],
  ['b4 is blocked: d5', 1],
  ['Queens: b4\nBlocked: c3\nQ3\ne5', 3],
  ['Not blocked: c3', 1],
  ['No queens on c3', 1],
  ['weights = [1, 2, 3, 4]', 1],
  ['holes = [[0,1], [1,3], [2,0], [3,2]]', 1],
  ['rows = [1, 3, 0, 2]', 1],
  ['letting n = 10\nletting diags = []', 2],
  ['[{"row": 0, "col": 1, "type": "blocked"}]', 1],
  ['{"size": 8, "mines": [[1, 2]]}', 1],
  ['number,a,b,c,d,e\n1,1,3,5,2,4', 2],
  ['White knights: a1 b2', 1],
  ['queen_conflicts = [[1, 0], [3, 1]]', 1],
  ['p queens 10 2\n0 1\n3 4', 1],
  // A size that is not the board's.
  ['./queens 10\nb4 d5', 1],
  ['Homework 10, exercise 12\nb4 d5', 1],
  ['b4 d5\nwidth=10 height=10', 2],
  ['Size: ten\nb4 d5', 1],
  ['n = 8\nn = 10\nb4 d5', 1],
  ['n = 8\n1 3 0 2', 1],
  ['10x10\n1,3,5,2,4', 1],
  [`8 queens\n${GRID}`, 1],
  // A position that would otherwise vanish.
  ['Run 1 2 3 4 5\n1,3,5,2,4', 1],
  ['1 3 5 0 2 4\n0 1 2 ? 4 5', 2],
  ['1 3 5 0 2 4\nalso b4 d5', 2],
  ['2413\n3142 done', 2],
  ['1 3 5 0 2 4\n0 1 2 3 4 5 ✓', 2],
  ['[0, 2, 4, 1, 3] found in 12 ms', 1],
  ['Generation 12: [0, 2, 4, 1, 3], fitness = 10', 1],
  ['Scores: 1/4, 2/4, 5\n1,3,5,2,4', 1],
  ['Seeds: 7 8 9 10 11\n1,3,5,2,4', 1],
  ['Q\n2413\n3142', 2],
  ['{"size": 4}\n1 3 0 2 oops', 2],
  ['1Q2/3Q/Q3/2Q1 w - - 0 1 and b4', 1],
  [`${GRID}\n\n.R..\n...R\nR...\n..R.`, 6],
  [`${GRID}\n\n0 1 2 3`, 6],
  ['15863724\n15863729\n16837425', 2],
  ['Blocked: a1-a8', 1],
  ['Qb4 Rd5', 1],
  ['1 3 5 0 2 4\nTotal 0 1 2 3 4 5', 2],
  [`${GRID}\n\nQ~~~\n~Q~~\n~~Q~\n~~~Q`, 6],
  // One board, or two.
  ['b4\nhello\nd5', 3],
  ['Queens: b4\nBlocked: (1,2) (0,0)', 2],
  [`${GRID}\nBlocked: a1`, 5],
  ['1 3 0 2\nQ', 2],
  ['*', 1],
  // Words and numbers that would be lost beside a board.
  ['b4 d5 (walls)', 1],
  ['b4 d5 (obstacle)', 1],
  ['walls\n0 1 0 0\n0 0 0 0\n0 0 0 0\n0 0 1 0', 1],
  ['[ # n = 10\n(0,1), (2,3)]', 1],
  ['1Q2/3Q/Q3/2Q1 w b4 d5', 1],
  ['row,col\n,8\n2,4\n0,1', 2],
  [`${REGIONS} b4`, 4],
  [REGIONS.replace('CCDB', '(Blocked: c3) CCDB'), 3],
  [REGIONS.replace('ACBB', 'ACBB (2 0 3 1)'), 2],
  ['{"size": 4, "queens": [1, 3, 0, 2], "queens": []}', 1],
  ['{"size": 4, "n": 8}', 1],
])('%j is refused at line %i', (text, line) => {
  expect(outcomeOf(text)).toMatchObject({
    line,
    message: expect.stringMatching(`^Line ${line}: `),
  });
});

test.each([
  [`${GRID.replaceAll('\n', '.\n')}.\n....Q\n.....`, /^Line 1: .* 6 by 5/],
  ['0 1 0 0 0 0\n0 0 0 1 0 0\n1 0 0 0 0 0\n0 0 1 0 0 0\n0 0 0 0 1 0', /^Line 1: .* 5 by 6/],
  [queens.format([1, 3, 0, 2], 'svg'), /an SVG picture/],
  [Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex').toString(), /a PNG picture/],
  [Buffer.from('ffd8ffe000104a46494600', 'hex').toString(), /a JPEG picture/],
])('%j is refused as what it is', (text, message) =>
  expect(outcomeOf(text).message).toMatch(message),
);

test('the reading says what was skipped', () => {
  expect(queens.parse('Solving 4 queens\nn = 4\n[1, 3, 0, 2] # the first\n92').reading).toMatch(
    / Line 1 was ignored as a title: "Solving 4 queens". On line 3, "# the first" was ignored as a remark. Line 4 /,
  );
  expect(queens.parse('One\nTwo\nThree\nFour\nFive\n1 3 0 2').reading).toMatch(
    /Line 3 .* in 2 more places\.$/,
  );
  expect(queens.parse('n = 8\nQueens: b4 d5').reading).not.toMatch(/ignored/);
});

test.each([
  ['rows\n1 3 0 2', 'Line 1 was ignored as a title: "rows"'],
  [`${GRID}\nblocked`, 'Line 5 was ignored as a title: "blocked"'],
  ['(0,1) (2,3)\ncol,row', 'Line 2 was ignored as a title: "col,row"'],
  ['[ # mine\n[1, 3, 0, 2]]', '"# mine" was ignored'],
  ['[[1, 3, 0, 2],\n[2, 0, 3, 1], // 0 1 2 3\n]', 'On line 2, "// 0 1 2 3" was ignored'],
  [`Level ${REGIONS}`, 'Line 1 was ignored as a title: "Level"'],
  ['{"size": 4, // b4\n"queens": []}', 'Its comments were ignored'],
  ['{"size": 4, "seed": 1, "queens": [{"row": 0, "col": 1, "wall": true}]}', 'seed, queens.wall.'],
  ['{"size": 4, "queens": [2, 4, 1, 3]}', 'as a list: the column of each row, counted from 1.'],
  ['#/watch?n=4&algorithm=annealing&start=a1.b2.c3.d4', 'starts from were ignored'],
])('the reading of %j says %j', (text, note) => expect(outcomeOf(text)[0].reading).toContain(note));

test('an unknown word in any place is in the reading, or is refused', () => {
  const texts = [
    ...fixture('notations.json').flatMap(({ text, error }) => (error ? [] : text)),
    ...['regions', 'json'].map((notation) => queens.format(queens.parse(REGIONS), notation)),
    '[[0,1,0,0],\n[0,0,0,1],\n[1,0,0,0],\n[0,0,1,0]]',
    '1Q2/3Q/Q3/2Q1 w',
  ];
  const silent = texts.flatMap((text) => {
    const usual = queens.parseAll(text)[0].reading;
    const places = [0, ...Array.from(text.matchAll(/\s|$/g), ({ index }) => index)];
    return places
      .flatMap((place) =>
        [' zork ', ' # zork ', ' (zork) ', '\nzork: '].map(
          (word) => text.slice(0, place) + word + text.slice(place),
        ),
      )
      .filter((spoilt) => outcomeOf(spoilt)[0]?.reading === usual);
  });
  expect(silent).toEqual([]);
});

test('a refusal has fields for what its message says, and cannot steer a terminal', () => {
  expect(outcomeOf('\n1 3 2 2')).toMatchObject({
    line: 2,
    option: 'base',
    reason: expect.stringMatching(/from 1\.$/),
  });
  expect(outcomeOf('a10000001')).toMatchObject({ code: 'too-large', limit: 10_000_000 });
  expect(outcomeOf('a1', { bass: 0 })).toMatchObject({ option: 'bass' });
  expect(outcomeOf('a1', { '\x1b[2J\n\u202e': 0 }).message).toContain('\\u001b[2J\\n\\u202e');
  expect(outcomeOf('{"size": 4, "a\\u001b\\nb": 1}').message).not.toMatch(/\p{Cc}/u);
});

test.each([
  '8 2\n1 2\n3 4',
  '8 2\n0 1\n3 4',
  '8 2\n(1,2) (3,4)',
  '10,1\n2,4',
  '8 8\n1 2\n3 4',
  '4 4\n1 2\n2 4\n3 1\n4 3',
])('the first line of %j may be a header, and is refused', (text) => {
  expect(outcomeOf(text)).toMatchObject({ code: 'ambiguous', line: 1 });
  expect(outcomeOf(text).reason).toContain('header');
});

test.each([
  ['4 3\n1 2\n2 4\n3 1', 4],
  ['(8, 2)\n(1, 2)\n(3, 4)', 3],
  ['8 3\n1 2\n3 4', 3],
])('the first line of %j is a queen', (text, count) => {
  expect(queens.parse(text).queens).toHaveLength(count);
});

test('digits before a word are refused, unless the word says what they count', () => {
  for (const line of ['1111 done', '4321 wrong', '11111111 bad board']) {
    expect(outcomeOf(`2413\n${line}\n3142`)).toMatchObject({ line: 2 });
  }
  for (const line of ['1111 ms', '2112 boards', '2057 tried', '2024 homework']) {
    expect(outcomeOf(`2413\n${line}\n3142`)).toHaveLength(2);
  }
});

test('lines of squares are boards, with or without brackets, even if none is full', () => {
  expect(
    boardsOf('[(0,0),(1,2),(2,0),(3,3)]\n(0,1),(1,3),(2,0),(3,2)\n(0,2),(1,0),(2,3),(3,1)'),
  ).toHaveLength(3);
  expect(boardsOf('a1 b1 c4 d2\na1 b2 c3 d3', { size: 4 })).toHaveLength(2);
});
