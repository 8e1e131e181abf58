import type { Board, Conflict, Square } from '../api/board.ts';
import type { Queens } from '../api/queens.ts';
import type { ParsedBoard } from '../api/solve.ts';
import { counted, withCommas } from '../input/values.ts';
import { fileName } from '../notation/chess.ts';
import type { Command } from './arguments.ts';
import { boardsOf } from './input.ts';
import { EXIT, printAll } from './output.ts';

const MOST_CONFLICTS = 100;

interface Report {
  size: number;
  isSolution: boolean;
  queenCount: number;
  onBlocked: Square[];
  conflictCount: number;
  /** The first of them. */
  conflicts: Conflict[];
  reading: string | undefined;
}

function reportOn(queens: Queens, board: Board): Report {
  const {
    size,
    queens: placed = [],
    blocked = [],
    reading,
  } = board as Partial<ParsedBoard> & Board;
  const isSolution = queens.isSolution(board);
  const conflicts: Conflict[] = [];
  let conflictCount = 0;
  for (const conflict of isSolution ? [] : queens.conflicts(board)) {
    if (conflictCount++ < MOST_CONFLICTS) conflicts.push(conflict);
  }
  const blocks = new Set(blocked.map(({ row, col }) => row * size + col));
  const onBlocked = placed.filter(({ row, col }) => blocks.has(row * size + col));
  return {
    size,
    isSolution,
    queenCount: placed.length,
    onBlocked,
    conflictCount,
    conflicts,
    reading,
  };
}

/** Whoever wrote numbers is told in numbers too, counted as they counted. */
function namer({ size, reading = '' }: Report): (square: Square) => string {
  const base = /(?:column of each row|column\) pairs), counted from (\d)/.exec(reading)?.[1];
  return ({ row, col }) => {
    const name = `${fileName(col)}${size - row}`;
    if (base === undefined) return name;
    return `${name} (row ${row + Number(base)}, column ${col + Number(base)})`;
  };
}

function inWords(report: Report): string {
  const { size, queenCount, onBlocked, conflicts, conflictCount } = report;
  if (report.isSolution) return `A solution of size ${withCommas(size)}.`;
  const name = namer(report);
  const unlisted = conflictCount - conflicts.length;
  const reasons = [
    queenCount !== size && `It needs ${counted(size, 'queen')}, and has ${withCommas(queenCount)}.`,
    ...onBlocked.map((queen) => `${name(queen)} is on a blocked square.`),
    ...conflicts.map(({ a, b, line }) => `${name(a)} and ${name(b)} share a ${line}.`),
    unlisted > 0 && `And ${withCommas(unlisted)} more.`,
  ];
  return ['Not a solution.', ...reasons.filter(Boolean)].join('\n  ');
}

export const check: Command = async (queens, request) => {
  const boards = await boardsOf(queens, request);
  const areAllSolutions = boards.every((board) => queens.isSolution(board));
  // Set before printing, so that the verdict stands even if the reader closes the pipe.
  process.exitCode = areAllSolutions ? EXIT.done : EXIT.noSolution;

  function* texts(): Generator<string> {
    for (const [index, board] of boards.entries()) {
      const report = reportOn(queens, board);
      const label = boards.length > 1 ? `Board ${index + 1}: ` : '';
      yield request.options.json ? JSON.stringify(report) : label + inWords(report);
    }
  }
  await printAll(texts());
  return process.exitCode;
};
