import type { Conflict, Line, Square } from '../module/api/board.ts';
import { chessName } from '../module/api/chess.ts';
import type { Queens } from '../module/api/queens.ts';
import { counted, withCommas } from '../module/input/values.ts';
import type { Command } from './arguments.ts';
import { boardsOf, type Given } from './input.ts';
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

function reportOn(queens: Queens, { board, columns }: Given, isSolution: boolean): Report {
  const { size, queens: placed = [], blocked = [], reading } = board;
  const conflicts: Conflict[] = [];
  let conflictCount = 0;
  for (const conflict of isSolution ? [] : queens.conflicts(columns ?? board)) {
    if (conflictCount++ < MOST_CONFLICTS) conflicts.push(conflict);
  }
  const blocks = new Set(blocked.map(({ row, col }) => row * size + col));
  const onBlocked = placed.filter(({ row, col }) => blocks.has(row * size + col));
  return {
    size,
    isSolution,
    queenCount: (columns ?? placed).length,
    onBlocked,
    conflictCount,
    conflicts,
    reading,
  };
}

/** Whoever wrote numbers is told in numbers too, counted as they counted. */
function nameOf(square: Square, { board, base }: Given): string {
  const name = chessName(square, board.size);
  return base === undefined
    ? name
    : `${name} (row ${square.row + base}, column ${square.col + base})`;
}

const CLASHES: Partial<Record<Line, string>> = {
  knight: "are a knight's move apart",
  touching: 'touch at a corner',
};

function inWords(report: Report, given: Given): string {
  const { size, queenCount, onBlocked, conflicts, conflictCount } = report;
  if (report.isSolution) return `A solution of size ${withCommas(size)}.`;
  const name = (square: Square): string => nameOf(square, given);
  const unlisted = conflictCount - conflicts.length;
  const reasons = [
    queenCount !== size && `It needs ${counted(size, 'queen')}, and has ${withCommas(queenCount)}.`,
    ...onBlocked.map((queen) => `${name(queen)} is on a blocked square.`),
    ...conflicts.map(
      ({ a, b, line }) => `${name(a)} and ${name(b)} ${CLASHES[line] ?? `share a ${line}`}.`,
    ),
    unlisted > 0 && `And ${withCommas(unlisted)} more.`,
  ];
  return ['Not a solution.', ...reasons.filter(Boolean)].join('\n  ');
}

export const check: Command = async (queens, request) => {
  const boards = await boardsOf(queens, request);
  const verdicts = boards.map(({ board, columns }) => queens.isSolution(columns ?? board));
  // Set before printing, so that the verdict stands even if the reader closes the pipe.
  process.exitCode = verdicts.every(Boolean) ? EXIT.done : EXIT.noSolution;

  function* texts(): Generator<string> {
    for (const [index, given] of boards.entries()) {
      const report = reportOn(queens, given, verdicts[index] === true);
      const label = boards.length > 1 ? `Board ${index + 1}: ` : '';
      yield request.options.json ? JSON.stringify(report) : label + inWords(report, given);
    }
  }
  await printAll(texts());
  return process.exitCode;
};
