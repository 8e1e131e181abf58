import fc from 'fast-check';
import { load } from 'nqueens-wasm';
import { describe, expect, test } from 'vitest';
import { linkTo } from '../../site/shell/address.ts';
import { boardParams, ParamReader } from '../../site/shell/params.ts';
import { cleared, isPlainBoard, resized, withRules } from '../../site/widgets/board/boards.ts';
import {
  boardId,
  decodeBoard,
  encodeBoard,
  isEncodedBoard,
} from '../../site/widgets/board/codec.ts';
import { RULE_NAMES } from '../../site/widgets/board/rule-sets.ts';
import { checkProperty } from '../support/reference.js';
import { boardsUnder, RULE_SETS, regionsFrom, rowsAsRegions } from '../support/rules.js';

const engine = await load();
const ANY_SIZE = { least: 1, most: 64 };
const NAUCK = {
  size: 8,
  queens: [
    { row: 4, col: 1 },
    { row: 3, col: 3 },
  ],
  blocked: [{ row: 7, col: 0 }],
};

function read(query, taken = { most: 64, rules: RULE_SETS }) {
  const messages = [];
  const reader = new ParamReader(new URLSearchParams(query), (text) => messages.push(text));
  return { board: reader.board(taken), messages };
}

const queryOf = (board) => linkTo('lab', boardParams(board)).split('?')[1];

test('the site has words for every rule set of the module', () => {
  expect(RULE_NAMES).toEqual(engine.ruleSets);
});

describe.each(RULE_SETS)('under the %s rules', (rules) => {
  test('a board comes back whole from a save and from an address', () => {
    checkProperty(
      fc.property(boardsUnder(rules, 32, 4), (board) => {
        const saved = JSON.parse(JSON.stringify(encodeBoard(board)));
        expect(isEncodedBoard(saved, ANY_SIZE)).toBe(true);
        expect(decodeBoard(saved)).toStrictEqual(engine.boardOf(board));
        const linked = read(queryOf(board));
        expect(linked.messages).toEqual([]);
        expect(engine.boardOf(linked.board)).toEqual(engine.boardOf(board));
      }),
      60,
    );
  });

  test('boards have one id exactly when the module finds them equal', () => {
    const others = fc.constantFrom(...RULE_SETS).chain((other) => boardsUnder(other, 2, 1));
    checkProperty(
      fc.property(boardsUnder(rules, 2, 1), others, (a, b) => {
        const [first, second] = [a, b].map((board) => JSON.stringify(engine.boardOf(board)));
        expect(boardId(a) === boardId(b)).toBe(first === second);
        expect(boardId(engine.boardOf(a))).toBe(boardId(a));
      }),
    );
  });
});

test('a classic board is written as release 1.0.0 wrote it', () => {
  expect(queryOf(NAUCK)).toBe('n=8&q=b4.d5&b=a1');
  expect(queryOf({ size: 30, rules: 'classic', queens: [{ row: 0, col: 27 }] })).toBe(
    'n=30&q=ab30',
  );
  expect(JSON.stringify(encodeBoard(NAUCK))).toBe(
    '{"size":8,"given":["d5","b4"],"blocked":["a1"]}',
  );
  expect(boardId({ size: 8, queens: [] })).toBe('8');
  expect(read('n=8&q=B4.d5.d5&b=a1')).toStrictEqual({ board: NAUCK, messages: [] });
});

test('other rules add one parameter', () => {
  expect(queryOf({ size: 7, rules: 'torus' })).toBe('n=7&rules=torus');
  expect(queryOf({ size: 3, regions: regionsFrom('CCA CBA BBA') })).toBe('n=3&regions=AAB.ACB.CCB');
  expect(read('regions=AAB.ACB.CCB').board).toMatchObject({ size: 3, rules: 'regions' });
});

test.each([
  ['n=4&rules=bishops', 'rules should be classic or torus'],
  ['n=40&rules=torus', 'only the classic rules take boards above 32'],
  ['n=3&rules=classic&regions=AAB.ACB.CCB', 'the classic rules have no regions'],
  ['n=3&rules=regions', 'regions should be 3 rows of 3 letters'],
  ['n=4&regions=AAB.ACB.CCB', 'regions should be 4 rows'],
  ['n=3&regions=AAB.ABB.BBB', 'that make 3 regions'],
  ['n=3&regions=AAB.ADB.DDB', 'that make 3 regions'],
  ['n=3&regions=AA.BACB.CCB', '3 rows of 3'],
  ['n=3&regions=AAB.A<B.CCB', 'not “AAB.A<B.CCB”'],
])('%s gives a classic board, and says why', (query, reason) => {
  const { board, messages } = read(`${query}&q=a1`);
  expect(Object.keys(board)).toEqual(['size', 'queens', 'blocked']);
  expect(board.queens).toHaveLength(1);
  expect(messages).toEqual([expect.stringContaining(reason)]);
});

test('a view says so when it does not take the rules of an address', () => {
  for (const query of ['n=3&rules=torus', 'n=3&regions=AAB.ACB.CCB']) {
    const { board, messages } = read(query, { most: 16 });
    expect([isPlainBoard(board), messages.length]).toEqual([true, 1]);
  }
  const { board, messages } = read('n=3&rules=torus&regions=AAB.ACB.CCB');
  expect([board.rules, board.regions, messages.length]).toEqual(['torus', undefined, 1]);
});

test.each([
  null,
  'a1',
  { size: 3.5 },
  { size: 65 },
  { given: 'a1' },
  { given: ['A1'] },
  { blocked: ['d1'] },
  { blocked: [7] },
  { rules: 'bishops' },
  { rules: 'regions' },
  { rules: 'torus', size: 33 },
  { rules: 'torus', regions: 'AAB.ACB.CCB' },
  { regions: '' },
  { regions: [[0]] },
])('a save with %j is damaged', (fault) => {
  const sound = { size: 3, given: [], blocked: [] };
  const saved = fault?.constructor === Object ? { ...sound, ...fault } : fault;
  expect([sound, saved].map((value) => isEncodedBoard(value, ANY_SIZE))).toEqual([true, false]);
});

test('a board keeps its rules through changes that allow it', () => {
  const torus = withRules(NAUCK, 'torus');
  expect(queryOf(resized(torus, 4))).toBe('n=4&q=b4&b=a1&rules=torus');
  expect(queryOf(cleared(torus))).toBe('n=8&rules=torus');
  const painted = engine.boardOf({ ...NAUCK, regions: rowsAsRegions(8) });
  expect(resized(painted, 8).regions).toEqual(painted.regions);
  expect(queryOf(resized(painted, 4))).toBe('n=4&q=b4&b=a1');
  expect(queryOf(withRules(painted, 'classic'))).toBe('n=8&q=d5.b4&b=a1');
});
