import type { Square } from 'nqueens-wasm';
import type { Ray } from 'nqueens-wasm/words';
import {
  capitalised,
  isAmong,
  isSameSquare,
  rayOf,
  type SearchLine,
  squaresOn,
} from '../../../../bindings/teaching/index.ts';
import type { Moment, Reason } from './moment.ts';
import type { Asker } from './question.ts';

/** A queen is in a line's conflict set if she is the first to attack one of its squares. */
function blameFor(moment: Moment, line: SearchLine, queen: Square): Ray[] {
  return moment
    .squaresOf(line)
    .filter((square) => !moment.isBlocked(square))
    .flatMap((square) => moment.attacksOn(square).slice(0, 1))
    .filter(({ by }) => isSameSquare(by, queen))
    .map(rayOf);
}

function jumpReason(moment: Moment, line: SearchLine, queen: Square, target: Square): Reason {
  const rays = blameFor(moment, line, queen);
  const first = `The queen on ${moment.name(queen)} is`;
  if (rays.length === 0) {
    return {
      text: `${first} not the first to attack any square of ${moment.lineName(line)}, so she is not in its conflict set.`,
    };
  }
  const rest = isSameSquare(queen, target)
    ? 'and is the latest queen in the conflict set'
    : `but ${moment.name(target)} is in the conflict set too, and came later`;
  return {
    text: `${first} the first to attack ${moment.names(rays.map(({ to }) => to))}, ${rest}.`,
    rays,
  };
}

function situation(moment: Moment): string {
  const { step } = moment;
  if (step?.type === 'deadEnd') return `${capitalised(moment.lineName(step))} is a dead end.`;
  return step?.type === 'solution'
    ? 'This is a solution, and the search goes on.'
    : 'This board has failed its test.';
}

/** "Which queen does it go back to?" */
export const askRetreat: Asker = (moment) => {
  const { step, search } = moment;
  const length = moment.runOf('remove');
  const removed = moment.ahead(length);
  if (step?.type === 'remove' || removed?.type !== 'remove') return undefined;
  const target = { row: removed.row, col: removed.col };
  const { queens, free } = moment.state;
  const placed = queens.slice(search.board.queens.length);
  if (placed.length < 2) return undefined;

  const line = step?.type === 'deadEnd' ? { row: step.row, col: step.col } : undefined;
  const jumps = search.method.name === 'backjumping';
  if (jumps) {
    // A line that has had a queen also inherits blame from later ones, which no board shows.
    const isPlain = line && squaresOn(line, free).length === 0;
    if (!isPlain || blameFor(moment, line, target).length === 0) return undefined;
  }
  // Where lines are not filled in order, only the order of the last two is left to work out.
  const isUnordered = search.method.name === 'most-constrained';
  const lastTwo = placed.slice(-2).sort((a, b) => moment.levelOf(a) - moment.levelOf(b));
  return {
    prompt() {
      const order = isUnordered
        ? ` The latest two queens are on ${moment.names(lastTwo)}, in some order.`
        : '';
      return `${situation(moment)}${order} Which queen does the search go back to?`;
    },
    marks: { lines: line && [line] },
    accepted: [target],
    length,
    reasonFor(square) {
      const name = moment.name(square);
      if (!isAmong(square, queens)) return { text: `There is no queen on ${name}.` };
      if (moment.isGiven(square))
        return { text: `The queen on ${name} is given, and is never taken back.` };
      if (jumps && line) return jumpReason(moment, line, square, target);
      if (isUnordered && isAmong(square, lastTwo) && !isSameSquare(square, target)) {
        return {
          text: `${capitalised(moment.lineName(square))} had no more free squares than ${moment.lineName(target)}, so the queen on ${name} came first. The search goes back to the latest.`,
        };
      }
      return {
        text: isSameSquare(square, target)
          ? `The queen on ${name} is the latest, and this search goes back one queen at a time.`
          : `The queen on ${name} came before the one on ${moment.name(target)}, and this search goes back one queen at a time.`,
      };
    },
    outcome: () => `It ${length > 1 ? 'jumps' : 'goes'} back to ${moment.name(target)}.`,
  };
};
