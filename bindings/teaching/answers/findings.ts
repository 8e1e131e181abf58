// A report in words.
import type { Board, Square } from '../../module/api/board.ts';
import { chessName } from '../../module/api/chess.ts';
import type { Queens } from '../../module/api/queens.ts';
import { counted, grouped, listed } from '../../words/english.ts';
import { howAttacked } from '../../words/names.ts';
import { isAmong } from '../../words/squares.ts';
import type { Answer } from './output.ts';
import { type CheckedTotal, isWrong, type Numbered, type Report } from './report.ts';

const placeOf = ({ number, line }: Numbered): string =>
  `Board ${grouped(number)}, on line ${grouped(line)}`;

function flawOf(queens: Queens, problem: Board, { board, base, shows, fault }: Answer): string {
  if (!board) return fault ?? '';
  const { size } = problem;
  if (board.size !== size) return `it has size ${grouped(board.size)}, not ${size}.`;
  // Whoever wrote numbers is told in numbers, counted as they counted.
  function name(square: Square): string {
    const pair = `(${square.row + (base ?? 0)}, ${square.col + (base ?? 0)})`;
    if (base !== undefined) return pair;
    return shows === 'squares' ? chessName(square, size) : `${chessName(square, size)} ${pair}`;
  }
  const has = (square: Square): boolean => isAmong(square, board.queens);
  const [clash] = queens.conflicts({ ...problem, queens: board.queens });
  if (clash) {
    const how = howAttacked({ from: clash.a, to: clash.b, line: clash.line });
    return `the queens on ${name(clash.a)} and ${name(clash.b)} attack each other ${how}.`;
  }
  const blocked = problem.blocked?.find(has);
  if (blocked) return `the queen on ${name(blocked)} is on a blocked square.`;
  const lost = problem.queens?.find((given) => !has(given));
  if (lost) return `it lacks the given queen on ${name(lost)}.`;
  return `it has ${counted(board.queens.length, 'queen')}, not ${size}.`;
}

export const whyInvalid = (queens: Queens, problem: Board, answer: Numbered): string =>
  `${placeOf(answer)}: ${flawOf(queens, problem, answer)}`;

export const whyRepeated = (answer: Report['repeated'][number]): string =>
  `${placeOf(answer)}, is board ${grouped(answer.first.number)} again.`;

const truthOf = ({ size, actual }: CheckedTotal): string =>
  `size ${size} has ${actual === 0n ? 'no solutions' : counted(actual, 'solution')}`;

export const whyWrongTotal = (total: CheckedTotal): string =>
  `Line ${grouped(total.line)} gives the total as ${grouped(total.stated)}, but ${truthOf(total)}.`;

/** How the boards compare with the solutions. */
export function tallyOf({
  problem,
  expected,
  answers,
  invalid,
  repeated,
  missing,
}: Report): string {
  if (invalid.length + repeated.length + missing.length === 0) {
    if (expected === 0) return `Size ${problem.size} has no solutions.`;
    return `${counted(expected, 'solution')}, ${expected === 1 ? '' : 'each '}once.`;
  }
  const faults = [
    `${grouped(invalid.length)} invalid`,
    `${grouped(repeated.length)} repeated`,
    `and ${grouped(missing.length)} of the ${grouped(expected)} missing`,
  ];
  return `${counted(answers.length, 'board')} read: ${faults.join(', ')}.`;
}

/** For a text with totals and no boards. */
export function verdictOnTotals({ totals }: Report): string {
  const wrong = totals.find(isWrong);
  if (wrong) return `Not quite. ${whyWrongTotal(wrong)}`;
  const sizes = [...new Set(totals.map(({ size }) => `${size}`))];
  if (sizes[1]) return `Right: the totals for sizes ${listed(sizes)}.`;
  return `Right: ${truthOf(totals[0] as CheckedTotal)}.`;
}

/** How the boards were read, and what was left out. */
export function notesOn({ answers, otherSizes }: Report): string[] {
  const readings = new Set(answers.flatMap(({ board }) => board?.reading ?? []));
  const others =
    otherSizes[0] && `Boards of size ${listed(otherSizes.map(String))} were not marked.`;
  return [...readings].slice(0, 3).concat(others || []);
}
