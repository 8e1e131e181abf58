import { chessSquare, load } from 'nqueens-wasm';
import { describe, expect, test } from 'vitest';
import { BoardEditor } from '../../site/editing/editor.ts';
import { differences, judge, verdictSentence } from '../../site/editing/verdict.ts';
import { linkTo } from '../../site/shell/address.ts';
import { boardParams, ParamReader } from '../../site/shell/params.ts';
import { boardId, decodeBoard, encodeBoard } from '../../site/widgets/board/codec.ts';
import { coloursOf } from '../../site/widgets/board/regions.ts';
import { regionsFrom, rowsAsRegions, solutionsUnder } from '../support/rules.js';

const engine = await load();
const { signal } = new AbortController();
const regionBoard = (text) =>
  engine.boardOf({ size: text.indexOf(' '), regions: regionsFrom(text) });
const SIX = regionBoard('AAABBB ABBBCC ADDEEC FFDDEC FEEEEC FCCCCC');

describe('the editor', () => {
  test('marks a square, takes the mark away, and goes back and forth', () => {
    const editor = new BoardEditor(engine.boardOf({ size: 5, rules: 'torus' }));
    const [a1, b2] = ['a1', 'b2'].map((name) => chessSquare(name, 5));
    for (const square of [a1, b2, a1]) editor.press(square);
    expect(editor.board.value).toEqual({ size: 5, rules: 'torus', queens: [b2], blocked: [] });
    editor.tool.value = 'blocked';
    editor.press(b2);
    expect(editor.board.value).toMatchObject({ queens: [], blocked: [b2] });
    editor.undo();
    editor.undo();
    expect(editor.board.value.queens).toEqual([a1, b2]);
    editor.redo();
    expect(editor.board.value.queens).toEqual([b2]);
  });

  test('keeps the rules through a change of size, and the squares through a change of rules', () => {
    const editor = new BoardEditor(engine.boardOf({ size: 40, queens: [chessSquare('b2', 40)] }));
    editor.setRules('superqueens');
    expect(editor.board.value).toMatchObject({ size: 32, queens: [chessSquare('b2', 32)] });
    editor.setSize(10);
    expect(editor.board.value.rules).toBe('superqueens');
    editor.setRules('regions');
    editor.setSize(5);
    expect(editor.board.value.regions).toEqual(rowsAsRegions(5));
    expect(editor.tool.value).toBe('regions');
    editor.setRules('classic');
    expect(editor.board.value).toEqual({ size: 5, queens: [chessSquare('b2', 5)], blocked: [] });
    expect(editor.tool.value).toBe('queens');
  });

  test('paints a stroke that is undone at once, in colours that stay put', () => {
    const editor = new BoardEditor(SIX);
    const colours = coloursOf(SIX);
    editor.press({ row: 0, col: 2 });
    expect(editor.past.value).toEqual([]);
    editor.extend([{ row: 0, col: 3 }], 'regions');
    editor.extend([{ row: 0, col: 4 }], 'regions');
    expect(editor.board.value.regions[0]).toEqual([0, 0, 0, 0, 0, 1]);
    expect(coloursOf(editor.board.value)).toEqual(colours);
    editor.undo();
    expect(editor.board.value.regions[0]).toEqual([0, 0, 0, 1, 1, 1]);
  });

  test('hands on a painted board in the colours that it showed, by address or saved', () => {
    const painted = (board) => board.regions.map((line) => line.map((it) => coloursOf(board)[it]));
    const editor = new BoardEditor(SIX);
    // So the regions are no longer numbered in reading order.
    editor.region.value = 4;
    editor.press({ row: 0, col: 0 });
    const { colours: _colours, ...unpainted } = editor.board.value;
    for (const board of [editor.board.value, unpainted]) {
      const params = new URLSearchParams(linkTo('play', boardParams(board)).split('?')[1]);
      const read = new ParamReader(params, expect.fail).board({ most: 8, rules: ['regions'] });
      expect(painted(read)).toEqual(painted(board));
      expect(painted(decodeBoard(encodeBoard(board)))).toEqual(painted(board));
      expect(boardId(read)).toBe(boardId(unpainted));
    }
    editor.setSize(5);
    expect(coloursOf(editor.board.value)).toHaveLength(5);
  });

  test('spares the last square of a region', () => {
    const editor = new BoardEditor(regionBoard('AAA BBB CCC'));
    editor.press({ row: 1, col: 0 });
    editor.extend(
      [1, 2].map((col) => ({ row: 1, col })),
      'regions',
    );
    expect(editor.board.value.regions[1]).toEqual([0, 0, 1]);
    expect(editor.spared.value).toBe(1);
  });
});

describe('the verdict', () => {
  const sentenceOn = async (board) =>
    verdictSentence(await judge(engine, board, signal), board.size, true);

  test('grades a board with one solution', async () => {
    const grade = engine.grade(SIX);
    expect(await judge(engine, SIX, signal)).toEqual({ grade, solutions: [[1, 3, 5, 2, 4, 0]] });
    expect(await sentenceOn(SIX)).toContain(`exactly one solution. Its grade is ${grade}`);
  });

  test('says where two solutions differ', async () => {
    const board = engine.boardOf({ size: 6, regions: rowsAsRegions(6) });
    const verdict = await judge(engine, board, signal);
    const [first, second] = verdict.solutions;
    expect(verdict.grade).toBe('several');
    expect(solutionsUnder(board)).toEqual(expect.arrayContaining([first, second]));
    expect(first).not.toEqual(second);
    const rows = [0, 1, 2, 3, 4, 5].filter((row) => first[row] !== second[row]);
    expect(differences(verdict)).toEqual(
      verdict.solutions.map((cols) => rows.map((row) => ({ row, col: cols[row] }))),
    );
    const both = ['b4, d3, a2 and c1', 'c4, a3, d2 and b1'];
    const [, ...named] = /queens on (.*) \(marked 1\) where another has (.*) \(marked 2\)/.exec(
      await sentenceOn({ size: 4 }),
    );
    expect(named.sort()).toEqual(both);
  });

  test('says that there is none, or that the board is too large to grade', async () => {
    expect(await sentenceOn(regionBoard('ABCC CCCC DDDD DDDD'))).toBe(
      'This board has no solution.',
    );
    const queens = engine.construct(22).map((col, row) => ({ row, col }));
    expect(await sentenceOn({ size: 22, queens })).toMatch(/one solution. Grades go up to size 20/);
  });
});
