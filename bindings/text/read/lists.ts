// Text that is only numbers: lists, packed digits, pairs or a matrix.
import type { Square } from '../../module/api/board.ts';
import { at } from '../../module/core/packing.ts';
import { HUGE_SIZE } from '../../module/input/boards.ts';
import { counted } from '../../module/input/values.ts';
import type { Form, Found, Passage } from './form.ts';
import { boardOf, checkAmount, fail, failAsUnclear, isPermutation, lineAt } from './form.ts';
import { gridsIn, matrixIn } from './grid.ts';
import { eachGroup, lineOf, NOTE, type Numbers, numbersIn, partOf } from './numbers.ts';
import { readSquares } from './squares.ts';
import { listsIn } from './tables.ts';

/** What programs write for a line that has no queen yet. */
const NO_QUEEN = -1;

/** `isAtEdge` says whether some number would be off the board if they counted from 0. */
function baseOf(numbers: Numbers, isAtEdge: () => boolean, subject: string): number {
  if (numbers.values.includes(0) || numbers.values.every((value) => value === NO_QUEEN)) return 0;
  const cause = `${subject} may count from 0 or from 1.`;
  return isAtEdge() ? 1 : failAsUnclear(lineOf(numbers), cause, 'Set base to 0 or 1.', 'base');
}

function listOf(numbers: Numbers, passage: Passage, isPacked: boolean, note: string): Found {
  const { values } = numbers;
  const [size, line] = [values.length, lineOf(numbers)];
  checkAmount(line, size, HUGE_SIZE, 'row');
  const advice = 'Packed digits, such as 2413, go from 1 to their length, which is 9 at most.';
  if (size === 1 && at(values, 0) > 1)
    fail(line, `the number ${values[0]} alone is not a position.`, advice);
  const isAtEdge = () => isPacked || values.some((value) => value >= size || value < NO_QUEEN);
  const subject = `the list holds neither 0 nor its length, ${size}, so it`;
  const base = passage.base ?? baseOf(numbers, isAtEdge, subject);
  const isRanks = passage.listOf ? passage.listOf === 'ranks' : isPacked && base === 1;
  const places = new Array<number>(size);
  for (let index = 0; index < size; index++) {
    const place = at(values, index) - base;
    if (values[index] !== NO_QUEEN && (place < 0 || place >= size)) {
      const range = `${size} numbers, counted from ${base}, go up to ${size + base - 1}`;
      fail(lineOf(numbers, index), `${values[index]} is off the board: ${range}.`);
    }
    places[index] = place;
  }
  const hasGaps = values.includes(NO_QUEEN);
  const columns = size > 1e4 && !hasGaps && !isRanks ? places : undefined;
  const toSquare = (place: number, index: number): Square =>
    isRanks ? { row: size - 1 - place, col: index } : { row: index, col: place };
  const queens = columns ? [] : places.map(toSquare).filter((_, index) => at(places, index) >= 0);
  const meaning = isRanks ? 'the rank of each file' : 'the column of each row';
  const gaps = hasGaps ? ', with -1 for no queen' : '';
  const how = `${isPacked ? 'packed digits' : 'a list'}: ${meaning}, counted from ${base}${gaps}`;
  // A list may go on down the lines, and numbers that count up may be those over a grid's columns.
  const goesOn = !columns && lineOf(numbers, size - 1) > line && !isPermutation(values);
  const mayBePiece = size < 4 || goesOn || values.every((value, index) => value === index + base);
  const board = boardOf(size, queens, [], how, note);
  return { board, columns, line, shows: 'size', mayBePiece, base: isRanks ? undefined : base };
}

function readPairs(passage: Passage, all: Numbers): Iterable<Found> {
  // A number on its own before the pairs is the size.
  const hasSize = at(all.notes, 0) & NOTE.endsGroup && at(all.values, 0) > 0;
  const [size, numbers] = hasSize ? [all.values[0], partOf(all, 1)] : [passage.size, all];
  eachGroup(numbers, (start, end) => {
    if (end - start === 2) return;
    fail(lineOf(numbers, start), `a square has 2 numbers, not ${counted(end - start, 'number')}.`);
  });
  const highest = numbers.values.reduce((most, value) => Math.max(most, value), 0);
  const [[side = 0, second = 0], count] = [numbers.values, numbers.values.length / 2];
  // Contests put the size above the pairs, and then how many there are, or the size again.
  const isAlone = /^\s*\d+[ ,\t]+\d+ *\n\s*\S/.test(passage.text.slice(0, 99));
  const fits = side === Math.max(highest, size ?? 4) && [side, count - 1].includes(second);
  if (isAlone && fits && !isPermutation(numbers.values.filter((_, index) => index % 2))) {
    const advice = `Write n = ${side} for a size, or (${side}, ${second}) for a queen.`;
    failAsUnclear(lineOf(numbers), `"${side} ${second}" may be a header, or a queen.`, advice);
  }
  const isAtEdge = () => (size ? highest >= size : highest === 8 || count % highest === 0);
  // CSPLib's files count the squares of `init` from 0, and those of `blocks` from 1.
  const words = [/letting\s+init/i, /letting\s+blocks/i];
  const custom = words.findIndex((word) => word.test(passage.heading));
  const subject = "the pairs hold neither 0 nor the board's size, so they";
  const base = passage.base ?? (custom >= 0 ? custom : baseOf(numbers, isAtEdge, subject));
  return readSquares({ ...passage, size }, numbers, base);
}

/** Words such as 15863724 in brackets, if those are what it has. Among long ones, a few may be wrong. */
function asLists(text: string, size = 0): string | undefined {
  let [fit, unfit, isLong] = [0, 0, false];
  for (const [word] of text.matchAll(/-?\d+/g)) {
    const highest = word.length === size && size > 3 ? 9 : word.length - Number(word.includes('0'));
    const fits = /^\d{2,10}$/.test(word) && [...word].every((digit) => Number(digit) <= highest);
    if (fits) [fit, isLong] = [fit + 1, isLong || word.length > 3];
    else if (++unfit > fit + 2) return undefined;
  }
  if (!isLong && unfit > 0) return undefined;
  return text.replace(isLong ? /\d{4,}/g : /\d+/g, (word) => `[${[...word]}]`);
}

/** NumPy writes 1 as `1.` or `1.0e+00`. Dots between three numbers or more only part them. */
const DECIMAL = /(?<![\d.])\d+(?:\.\d*(?:e\+?\d+)?|e\+?\d+)(?!\d|\.\d)/gi;

function* readNumbers(written: Passage): Generator<Found> {
  const whole = (token: string, index: number): string =>
    Number.isSafeInteger(Number(token))
      ? String(Number(token))
      : fail(lineAt(written, index), `"${token.slice(0, 40)}" is not a row or a column.`);
  const isPlain = !/[.a-z]/i.test(written.text);
  const text = isPlain ? written.text : written.text.replace(DECIMAL, whole).replace(/and/gi, '');
  const passage = { ...written, text };
  if (text.includes('\f')) return yield* readPairs(passage, numbersIn(passage));
  // Otherwise, numbers in twos are pairs and not a board of size 2.
  const looksLikePairs =
    /queen/i.test(passage.heading) || /[[)][ ,]?\(|\), \(/.test(text.slice(0, 99));
  const mayBeTwo = (passage.size ?? 2) === 2 && !looksLikePairs;
  const matrix = matrixIn(passage, mayBeTwo);
  if (matrix) return yield* gridsIn(matrix);
  const packed = /\(\d+, ?\d/.test(text.slice(0, 99)) ? undefined : asLists(text, passage.size);
  const all = numbersIn({ ...passage, text: packed ?? text });
  // Mostly pairs: the one that is not gets named, where it would be misread as a list.
  let lead = 0;
  eachGroup(all, (start, end) => (lead += end - start === 2 ? 1 : -Number(end > 1)));
  const isTwo = mayBeTwo && /^(?:[01],[01]|[12],[12])$/.test(all.values.subarray(0, 3).join());
  if (lead > 0 && !isTwo && !packed) return yield* readPairs(passage, all);
  if (!passage.listOf && !packed && /\ba\W{1,3}b\W{1,3}c\W{1,3}d\b/i.test(passage.heading)) {
    const cause = 'under the letters of files, these may be ranks, or the column of each row.';
    failAsUnclear(lineOf(all), cause, "Set listOf to 'ranks' or 'columns'.", 'listOf');
  }
  const [lists, note = ''] = listsIn(all);
  for (const span of lists) yield listOf(partOf(all, ...span), passage, packed !== undefined, note);
}

/** Another sign, or a dot or a dash that belongs to no number and so is an empty square. */
const NO_NUMBERS = /[^\d\s,;:|/.<>()[\]{}"'-]|(?<![\d)])\.|--|- -|^\s*-\s.*-\s*$/;

export const numbers: Form = {
  claims: (text) =>
    /\d/.test(text) && !NO_NUMBERS.test(text.replace(/(?<=\d\.?)e\+?\d|\band\b/gi, '')),
  read: readNumbers,
};

/** The site's table of solutions has a number and whether it is unique, then each file's rank. */
const NUMBER_AND_WORD = /^"?\d[\d.E+]*"?[,;\t] ?"?\p{L}{2,}"?(?=[,;\t][\d ,;\t".E+]+$)/gmu;

export const catalogue: Form = {
  claims: (text) => text.search(NUMBER_AND_WORD) === 0,
  read(passage) {
    const hasHeader = /number\W+unique\W+a\b/i.test(passage.heading);
    if (!hasHeader) fail(passage.line, 'this table has no header that begins number,unique,a.');
    const text = passage.text.replace(NUMBER_AND_WORD, '');
    return readNumbers({ ...passage, text, base: 1, listOf: 'ranks' });
  },
};
