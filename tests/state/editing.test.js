import { chessSquare, load } from 'nqueens-wasm';
import { describe, expect, test } from 'vitest';
import {
  draftOf,
  exampleDraft,
  keptSentence,
  withoutMarks,
  withoutPainting,
} from '../../site/editing/draft.ts';
import { BoardEditor } from '../../site/editing/editor.ts';
import { differences, judge, verdictSentence } from '../../site/editing/verdict.ts';
import { linkTo } from '../../site/shell/address.ts';
import { boardParams, ParamReader } from '../../site/shell/params.ts';
import { NAUCK } from '../../site/widgets/board/boards.ts';
import { boardId, decodeBoard, encodeBoard } from '../../site/widgets/board/codec.ts';
import { coloursOf } from '../../site/widgets/board/regions.ts';
import { regionsFrom, rowsAsRegions, solutionsUnder } from '../support/rules.js';

const engine = await load();
const { signal } = new AbortController();
const regionBoard = (text) =>
  engine.boardOf({ size: text.indexOf(' '), regions: regionsFrom(text) });
const SIX = regionBoard('AAABBB ABBBCC ADDEEC FFDDEC FEEEEC FCCCCC');
const editorOn = (board) => new BoardEditor(draftOf(board));

describe('the editor', () => {
  test('marks a square, takes the mark away, and goes back and forth', () => {
    const editor = editorOn(engine.boardOf({ size: 5, rules: 'torus' }));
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
    const editor = editorOn(engine.boardOf({ size: 40, queens: [chessSquare('b2', 40)] }));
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
    const editor = editorOn(SIX);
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
    const editor = editorOn(SIX);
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
    const editor = editorOn(regionBoard('AAA BBB CCC'));
    editor.press({ row: 1, col: 0 });
    editor.extend(
      [1, 2].map((col) => ({ row: 1, col })),
      'regions',
    );
    expect(editor.board.value.regions[1]).toEqual([0, 0, 1]);
    expect(editor.spared.value).toBe(1);
  });
});

describe('a change of size or rules', () => {
  const EIGHT = regionBoard(
    'AABBBCCC ADDBECCC ADDBEEFC AADBEFFC GGDDEFFF GGGDEHHF GGGGHHHF GGGHHHHH',
  );
  const looks = (board) =>
    board.regions.map((line) => line.map((region) => coloursOf(board)[region].colour));
  const corner = (board, size) =>
    looks(board)
      .slice(-size)
      .map((line) => line.slice(0, size));
  const queensIn = (editor) => encodeBoard(editor.board.value).given;
  const press = (editor, name) => editor.press(chessSquare(name, editor.board.value.size));

  test.each(['regions', 'torus', 'superqueens'])('to %s drops only an example’s marks', (rules) => {
    const editor = new BoardEditor(exampleDraft({ ...NAUCK, blocked: [chessSquare('a1', 8)] }));
    // A queen that is lifted and put back is the user's own.
    for (const name of ['h1', 'b4', 'b4']) press(editor, name);
    editor.setSize(9);
    const before = editor.board.value;
    expect(queensIn(editor)).toEqual(['d5', 'b4', 'h1']);
    editor.setRules(rules);
    expect([queensIn(editor), editor.board.value.blocked]).toEqual([['b4', 'h1'], []]);
    editor.undo();
    expect(editor.board.value).toBe(before);
  });

  test('keeps the painting where it fits, and Undo goes back', () => {
    const editor = editorOn(EIGHT);
    editor.setSize(10);
    expect(corner(editor.board.value, 8)).toEqual(looks(EIGHT));
    editor.setSize(7);
    // Eight regions reach this corner, so the smallest, which is on f7 and g7, joins a neighbour.
    const moved = corner(EIGHT, 7)
      .flat()
      .filter((it, at) => it !== looks(editor.board.value).flat()[at]);
    expect(moved).toEqual(Array(2).fill(looks(EIGHT)[0][7]));
    editor.undo();
    editor.undo();
    expect(editor.board.value).toBe(EIGHT);
  });

  test('gives a sound board at every size, and loses nothing on the way back', () => {
    const squares = (...names) => names.map((name) => chessSquare(name, 8));
    const board = { ...EIGHT, queens: squares('h8', 'a2'), blocked: squares('g1') };
    const editor = editorOn(board);
    for (const size of [6, 1, 2, 3, 4, 5, 7, 9, 20, 32]) {
      editor.setSize(size);
      expect(() => engine.boardOf(editor.board.value)).not.toThrow();
      expect(new Set(looks(editor.board.value).flat()).size).toBe(size);
      expect(keptSentence(editor.draft.value).includes('does not fit')).toBe(size < 8);
    }
    editor.setRules('classic');
    editor.setSize(50);
    expect(keptSentence(editor.draft.value)).toMatch(/^The painting comes back/);
    editor.setRules('regions');
    editor.setSize(8);
    expect([boardId(editor.board.value), looks(editor.board.value)]).toEqual([
      boardId(board),
      looks(board),
    ]);
  });

  test('joins the strokes on a smaller board to what lay beyond it', () => {
    const editor = editorOn(EIGHT);
    editor.setSize(6);
    editor.region.value = editor.board.value.regions[0][0];
    press(editor, 'a1');
    const small = looks(editor.board.value);
    editor.setSize(8);
    const expected = looks(EIGHT).map((line, row) =>
      line.map((it, col) => small[row - 2]?.[col] ?? it),
    );
    expect(expected[7][0]).toBe(expected[0][0]);
    expect(looks(editor.board.value)).toEqual(expected);
    editor.setSize(6);
    expect(looks(editor.board.value)).toEqual(small);
  });

  test('leaves the brush its colour', () => {
    const editor = editorOn(EIGHT);
    editor.region.value = 7;
    editor.setSize(6);
    expect(coloursOf(editor.board.value)[editor.region.value]).toEqual(coloursOf(EIGHT)[7]);
  });

  test('brings back nothing that was cleared', () => {
    const editor = editorOn({ ...EIGHT, queens: [chessSquare('h8', 8)] });
    editor.setSize(6);
    for (const clear of [withoutMarks, withoutPainting]) editor.change(clear(editor.draft.value));
    editor.setSize(8);
    expect(editor.board.value).toEqual(engine.boardOf({ size: 8, regions: rowsAsRegions(8) }));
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
