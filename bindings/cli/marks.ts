// What `nqueens mark` prints for each file: a line of text, of JSON or of CSV.
import { isAbsolute } from 'node:path';
import type { Solution } from '../module/api/board.ts';
import type { Queens } from '../module/api/queens.ts';
import type { QueensError, QueensErrorCode } from '../module/errors.ts';
import { visible } from '../module/visible.ts';
import {
  notesOn,
  tallyOf,
  whyInvalid,
  whyRepeated,
  whyWrongTotal,
} from '../teaching/answers/findings.ts';
import { isWrong, type Report } from '../teaching/answers/report.ts';

/** As `--json` prints it. An unreadable file has an `error`, and nothing after that. */
export interface FileMark {
  file: string;
  verdict: 'right' | 'wrong' | 'unreadable';
  isRight: boolean;
  message: string;
  error?: QueensErrorCode;
  size?: number;
  expected?: number;
  boards?: number;
  missing?: Solution[];
  repeated?: number[];
  invalid?: number[];
  lines?: { repeated: number[]; invalid: number[] };
  totals?: { line: number; size: number; stated: string; actual: string }[];
  notes?: string[];
}

/** The first fault of each kind. */
function examplesIn(queens: Queens, report: Report): string[] {
  const { problem, invalid, repeated, totals, answers } = report;
  const total = totals.find(isWrong);
  return [
    invalid[0] && whyInvalid(queens, problem, invalid[0]),
    repeated[0] && whyRepeated(repeated[0]),
    total && whyWrongTotal(total),
    !report.isRight && !total && totals[0] && !answers[0] && 'It gives only the total.',
  ].filter((example) => typeof example === 'string');
}

export function markOf(queens: Queens, file: string, report: Report): FileMark {
  const { isRight, problem, expected, answers, missing, repeated, invalid, totals } = report;
  return {
    file,
    verdict: isRight ? 'right' : 'wrong',
    isRight,
    message: [tallyOf(report), ...examplesIn(queens, report)].join(' '),
    size: problem.size,
    expected,
    boards: answers.length,
    missing,
    repeated: repeated.map(({ number }) => number - 1),
    invalid: invalid.map(({ number }) => number - 1),
    lines: { repeated: repeated.map(({ line }) => line), invalid: invalid.map(({ line }) => line) },
    totals: totals.map((total) => ({
      ...total,
      stated: `${total.stated}`,
      actual: `${total.actual}`,
    })),
    notes: notesOn(report),
  };
}

export const unreadable = (file: string, { code, message }: QueensError): FileMark => ({
  file,
  verdict: 'unreadable',
  isRight: false,
  message,
  error: code,
});

/**
 * A spreadsheet makes a number of 007, a date of MAR1 and a formula of =A1.txt, even in quotes.
 * With ./ before it, a name is text, and is still the path of its file.
 */
const pathAsText = (path: string): string =>
  isAbsolute(path) || /^\.\.?[/\\]|^\p{L}.*\.\p{L}+$/u.test(path) ? path : `./${path}`;

/** Where semicolons part the cells, a spreadsheet starts a new one at each, heedless of quotes. */
const textCell = (text: string): string =>
  `"${visible(text)
    .replace(/;(?=[\s"]*[=+@-])/g, '\\u003b')
    .replaceAll('"', '""')}"`;

function csvRow(mark: FileMark): string {
  const { file, verdict, expected, boards, missing, repeated, invalid, message } = mark;
  const found = expected === undefined ? undefined : expected - (missing?.length ?? 0);
  const numbers = [found, expected, boards, missing?.length, repeated?.length, invalid?.length];
  const name = file === '-' ? 'standard input' : pathAsText(file);
  return `${[textCell(name), verdict, ...numbers, textCell(message)].join(',')}\r`;
}

export const SHEETS: Record<
  'text' | 'json' | 'csv',
  { header?: string; row(mark: FileMark): string }
> = {
  text: { row: ({ file, verdict, message }) => visible(`${file}: ${verdict}. ${message}`) },
  json: { row: (mark) => visible(JSON.stringify(mark)) },
  // Without the byte-order mark, Excel does not take the file for UTF-8.
  csv: {
    header: '\ufefffile,verdict,found,expected,boards,missing,repeated,invalid,message\r',
    row: csvRow,
  },
};
