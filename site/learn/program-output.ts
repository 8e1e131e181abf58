// Reads what a student's program prints, mistakes and all.
import { type ParsedBoard, type ParseOptions, QueensError } from 'nqueens-wasm';
import { engine, refusalOf } from '../shell/engine.ts';

/** A board, or why what stands in its place is none. */
export type Printed = ParsedBoard | { fault: string };

/** The number in `92` or `Total solutions: 92`. One that is as long as the size is a board's digits. */
export function countIn(output: string, size: number): number | undefined {
  const numbers = output.replace(/\b(?:n|size) ?[=:]? ?\d+|\d+[- ]queens/gi, '').match(/\d[\d,]*/g);
  const digits = numbers?.length === 1 ? numbers[0].replace(/,(?=\d{3}\b)|,$/g, '') : '';
  const isBoard = (size > 3 && digits.length === size) || /\b[a-z]\d|\.Q|Q\./i.test(output);
  return /^\d{1,5}$/.test(digits) && !isBoard ? Number(digits) : undefined;
}

function boardsIn(text: string, options: ParseOptions, base: 0 | 1): ParsedBoard[] {
  try {
    return engine.parseAll(text, options);
  } catch (error) {
    if (!(error instanceof QueensError && error.code === 'ambiguous')) throw error;
    // A wrong board may not show where its numbers start, but the program's other boards do.
    return engine.parseAll(text, { ...options, base });
  }
}

/** Lists are read one by one, so that a number off the board spoils only its own. */
function listsIn(text: string, base: 0 | 1): Printed[] {
  const lists = text.split(/\n|(?<=\])/).filter((line) => /\d(?:\D+\d+){3}/.test(line));
  return lists.flatMap((line): Printed[] => {
    try {
      return boardsIn(line.replace(/\[+/, '['), {}, base);
    } catch (error) {
      return [{ fault: refusalOf(error).replace(/^Line \d+: |\.$/g, '') }];
    }
  });
}

/** Throws a QueensError if none of it can be read. `size` is for boards that do not show theirs. */
export function printedIn(output: string, size: number): Printed[] {
  // Many programs end by printing the count.
  const text = output.replace(/\n\s*(\d+)\s*$/, (line, count) =>
    count.length === size ? line : '',
  );
  if (/^(\[\s*\])?$/.test(text.trim())) return [];
  const base = /\b0\b/.test(text) ? 0 : 1;
  let refusal: unknown;
  for (const options of [{ size }, {}]) {
    try {
      const boards = boardsIn(text, options, base);
      // Squares and pairs of a smaller board fit on this one too.
      if (options.size && !boards.some(({ queens }) => queens.length >= size)) {
        return boardsIn(text, {}, base);
      }
      return boards;
    } catch (error) {
      refusal = error;
    }
  }
  const lists = listsIn(text, base);
  if (lists.some((list) => 'size' in list && engine.isSolution(list))) return lists;
  throw refusal;
}
