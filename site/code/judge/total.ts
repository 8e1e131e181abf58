import type { Board, Queens } from 'nqueens-wasm';
import { counted, grouped } from '../../../bindings/teaching/index.ts';
import { TELLING_SIZE } from './board-causes.ts';
import { figureOf } from './board-flaw.ts';
import { always, type Cause, firstOf } from './causes.ts';
import type { Finding, Judge, Sample } from './exercise.ts';
import { miscountOf } from './miscounts.ts';
import { firstSolution } from './one-board.ts';

export const totalOf = (engine: Queens, { size }: Board): number =>
  Number(engine.published(size)?.total);

function check(engine: Queens, sample: Sample): Finding {
  const { board, value } = sample;
  const total = totalOf(engine, board);
  const truth = `this size has ${counted(total, 'solution')}`;
  if (value === total) {
    const queens = firstSolution(engine, board);
    const figure = queens && figureOf(board, queens, `Solution 1 of ${grouped(total)}`);
    return { isRight: true, text: `It found that ${truth}.`, figure };
  }
  const given = value === null ? 'nothing' : 'something other than a number';
  const text = `It returned ${typeof value === 'number' ? grouped(value) : given}, and ${truth}.`;
  return { isRight: false, text };
}

function causes(engine: Queens, all: Sample[]): Cause[] {
  const large = all.filter(({ board }) => board.size >= TELLING_SIZE);
  const total = (sample: Sample): number => totalOf(engine, sample.board);
  const excesses = all.map((it) => (typeof it.value === 'number' ? it.value - total(it) : 0));
  const outline = firstOf({
    printed: always(
      large,
      (it) => !it.value && new RegExp(`\\b${total(it)}\\b\\D*$`).test(it.printed.slice(-200)),
    ),
    'no-return': all.every(({ value }) => value === null),
    list: always(large, (it) => Array.isArray(it.value) && it.value.length === total(it)),
    digits: always(large, (it) => it.value === String(total(it))),
    offset: large.length > 1 && excesses.every((excess) => excess > 0 && excess === excesses[0]),
  });
  const counts = new Map(all.map(({ board, value }) => [board.size, value]));
  return outline.length > 0 ? outline : miscountOf(engine, counts);
}

/** For a function that returns the number of solutions. */
export const TOTAL: Judge = {
  answer: (engine, { board }) => totalOf(engine, board),
  check,
  causes,
};

/** Some of the published counts, one after another. */
const TABLE = /\b(40\b[\s\S]{1,30}\b92\b[\s\S]{1,30}\b352|2_?680|365_?596)\b/;

export const tableRemark = (code: string): string | undefined =>
  TABLE.test(code)
    ? 'The known counts stand in your program. If it looks them up in a table, it has not counted anything yet.'
    : undefined;
