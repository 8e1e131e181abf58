import { type Board, limits, type Queens } from 'nqueens-wasm';
import { counted, grouped, squaresOf } from '../../../bindings/teaching/index.ts';
import type { Plain } from '../sandbox/value.ts';
import { boardCauses, printsBoards, TELLING_SIZE } from './board-causes.ts';
import { boardFlaw, figureOf } from './board-flaw.ts';
import { always, type Cause, firstOf } from './causes.ts';
import type { Finding, Judge, Sample } from './exercise.ts';
import { miscountOf } from './miscounts.ts';
import { totalOf } from './total.ts';
import { readBoard, rowsOf } from './written-board.ts';

/** Of each size, when looking for a cause. */
const MOST_STUDIED = 300;
/** A line that is really unchecked spoils a hundred boards by size 6. */
const LEAST_SPOILED = 8;

const listIn = ({ value }: Sample): Plain[] => (Array.isArray(value) ? value : []);

const studied = (sample: Sample): Plain[] => listIn(sample).slice(0, MOST_STUDIED);

/** With `isLenient`, a board counts in whatever form it is written. */
function marked(engine: Queens, task: Board, answers: Plain[], isLenient = false) {
  const boards = answers.map((answer) => readBoard(answer, task.size));
  const positions = boards.map((board) =>
    board && (isLenient || board.slips.length === 0) ? board : [],
  );
  return { boards, ...engine.mark(task, positions) };
}

function check(engine: Queens, sample: Sample): Finding {
  const { board: task, value, isCut } = sample;
  if (!Array.isArray(value)) {
    const text = `It returned ${value === null ? 'nothing' : 'something other than a list'}, and a list of boards is expected.`;
    return { isRight: false, text };
  }
  // Among one more than there are solutions, some board is wrong or repeated.
  const { boards, isRight, expected, invalid, repeated, missing } = marked(
    engine,
    task,
    value.slice(0, totalOf(engine, task) + 1),
  );
  const drawn = (index: number, caption: string) => {
    const board = boards[index];
    return board && figureOf(task, board.queens, caption);
  };
  if (isRight) {
    const text =
      expected === 0
        ? 'It returned an empty list, as there is no solution.'
        : `It returned every solution once. This size has ${grouped(expected)}.`;
    return { isRight, text, figure: drawn(0, `Board 1 of ${grouped(expected)}`) };
  }
  const given = `${isCut ? 'more than ' : ''}${counted(value.length, 'board')}`;
  const tally = `It returned ${given}, and this size has ${counted(expected, 'solution')}.`;
  if (invalid[0] !== undefined) {
    const flaw = boardFlaw(engine, task, boards[invalid[0]], `board ${grouped(invalid[0] + 1)}`);
    const hasTally = value.length !== expected && value.every(Array.isArray);
    return hasTally ? { ...flaw, text: `${flaw.text} ${tally}` } : flaw;
  }
  if (repeated[0] !== undefined) {
    const name = `Board ${grouped(repeated[0] + 1)}`;
    const text = `${name} repeats an earlier one. ${tally}`;
    return { isRight, text, figure: drawn(repeated[0], name) };
  }
  const text = `${tally} ${grouped(missing.length)} ${missing.length === 1 ? 'is' : 'are'} missing.`;
  return { isRight, text, figure: figureOf(task, squaresOf(missing[0] ?? []), 'A missing board') };
}

/** The answers are one list, or are made of the same lists for rows. */
function sharesOneBoard(answers: Plain[]): boolean {
  const [first] = answers;
  const isSame = (answer: Plain): boolean =>
    answer === first ||
    (Array.isArray(answer) &&
      Array.isArray(first) &&
      always(
        [...answer.keys()],
        (row) => Array.isArray(answer[row]) && answer[row] === first[row],
      ));
  return Array.isArray(first) && answers.every(isSame);
}

function hasAnotherSize(engine: Queens, sample: Sample): boolean {
  const { size } = sample.board;
  const isOfAnother = (answer: Plain): boolean => {
    const board =
      Array.isArray(answer) &&
      answer.length !== size &&
      answer.length > 0 &&
      answer.length <= limits.mark;
    const written = board && readBoard(answer, answer.length);
    return !!written && written.slips.length === 0 && engine.isSolution(written);
  };
  const answers = studied(sample);
  const own = answers.filter((answer) => !isOfAnother(answer));
  return own.length < answers.length && marked(engine, sample.board, own).missing.length === 0;
}

function isFlattened(sample: Sample): boolean {
  const [rows, { size }] = [listIn(sample), sample.board];
  const isRow = (row: Plain): boolean => typeof row === 'string' && row.length === size;
  return rows.length > size && rows.length % size === 0 && rows.every(isRow);
}

function causes(engine: Queens, all: Sample[], wrong: Sample[]): Cause[] {
  const large = all.filter(({ board }) => board.size >= TELLING_SIZE);
  const total = ({ board }: Sample): number => totalOf(engine, board);
  const outline = firstOf({
    printed: printsBoards(wrong),
    'no-return': all.every(({ value }) => value === null),
    'none-for-empty': wrong.every((sample) => sample.value === null && total(sample) === 0),
    count: always(large, (sample) => sample.value === total(sample)),
    'yes-or-no': always(large, ({ value }) => value === true),
    'one-string': always(large, ({ value }) => typeof value === 'string' && value.includes('Q')),
    'one-board': always(large, ({ value, board }) => readBoard(value, board.size)),
    flattened: always(large, isFlattened),
    'other-size': large.some((sample) => hasAnotherSize(engine, sample)),
  });
  if (outline.length > 0) return outline;

  const answers = all.flatMap((sample) =>
    studied(sample).map((value) => ({ task: sample.board, value })),
  );
  const found = boardCauses(engine, answers, LEAST_SPOILED);
  const several = large.filter((sample) => listIn(sample).length > 1);
  if (always(several, (it) => listIn(it).length >= total(it) && sharesOneBoard(listIn(it)))) {
    const alsoTrue: Cause[] = ['shared-rows', 'characters', 'numbers', 'letters'];
    return ['shared-answers', ...found.filter((cause) => alsoTrue.includes(cause))];
  }
  const markings = large.map((sample) => marked(engine, sample.board, studied(sample), true));
  if (markings.some(({ invalid }) => invalid.length > 0)) return found;
  const counts = new Map(large.map((sample) => [sample.board.size, listIn(sample).length]));
  const miscount = miscountOf(engine, counts);
  const hasRepeats = markings.some(({ repeated }) => repeated.length > 0);
  return [...(miscount.length > 0 ? miscount : firstOf({ duplicates: hasRepeats })), ...found];
}

/** For a function that returns every solution. */
export const ALL_BOARDS: Judge = {
  answer: (engine, { board }) =>
    [...engine.solutions(board)].map((found) => rowsOf({ ...board, queens: squaresOf(found) })),
  check,
  causes,
};
