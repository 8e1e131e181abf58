import type { Square } from 'nqueens-wasm';
import {
  capitalised,
  counted,
  isAmong,
  isSameSquare,
  squaresOn,
  squaresOutside,
} from '../../../../bindings/teaching/index.ts';
import type { Moment, Reason } from './moment.ts';
import type { Asker } from './question.ts';

/** Why the search does not turn to the line of a square. */
function wrongLine(moment: Moment, square: Square, target: Square): string {
  const { search, state, step, noun } = moment;
  const [own, next] = [moment.lineName(square), moment.lineName(target)];
  if (moment.queenBeside(square)) return `${capitalised(own)} already has its queen.`;
  if (step?.type === 'remove')
    return `The search has gone back to ${next}, and is not at ${own} yet.`;
  const from = search.order === 'rows' ? 'the top' : 'the left';
  if (search.method.name !== 'most-constrained') {
    return `The search fills the ${noun}s from ${from}, so ${next} comes before ${own}.`;
  }
  const freeBeside = (it: Square): number => squaresOn(moment.lineOf(it), state.free).length;
  const free = `${capitalised(own)} has ${counted(freeBeside(square), 'free square')}`;
  return freeBeside(square) > freeBeside(target)
    ? `${free}, and ${next} has only ${freeBeside(target)}.`
    : `${free}, but so has ${next}, and a tie goes to the first from ${from}.`;
}

/** Why a square of the right line cannot have the queen, whatever its turn. */
function obstacle(moment: Moment, square: Square): Reason | undefined {
  const { search, state } = moment;
  if (search.method.name === 'permutations') {
    const user = state.queens.find(({ row, col }) => row === square.row || col === square.col);
    const across = search.order === 'rows' ? 'column' : 'row';
    return (
      user && {
        text: `The queen on ${moment.name(user)} already uses the ${across} of ${moment.name(square)}.`,
      }
    );
  }
  if (moment.isBlocked(square)) return { text: `${moment.name(square)} is blocked.` };
  const [attack] = moment.attacksOn(square);
  if (attack) return moment.attackReason(attack);
  if (isAmong(square, state.free)) return undefined;
  return { text: `Looking ahead has already ruled out ${moment.name(square)}.` };
}

/** "Where does the next queen go?", as a complete search turns to a line that will take one. */
export const askPlacement: Asker = (moment) => {
  const { search, step } = moment;
  if (step?.type === 'try' || step?.type === 'conflict') return undefined;
  const length = moment.runOf('try', 'conflict') + 1;
  const placed = moment.ahead(length);
  if (placed?.type !== 'place') return undefined;

  const { board, method, order } = search;
  const { state } = moment;
  const target = { row: placed.row, col: placed.col };
  const lifted = step?.type === 'remove' ? step : undefined;
  const line = moment.squaresOf(moment.lineOf(target));
  const turnOf = (square: Square): number => line.findIndex((it) => isSameSquare(it, square));
  const isUnchecked = method.name === 'permutations';
  const fit = isUnchecked ? 'unused' : method.looksAhead ? 'free' : 'safe';
  // What earlier deductions took away cannot be told from the queens, so it is shown.
  const deduced = method.looksAhead
    ? squaresOutside(
        board.size,
        state.free,
        state.queens,
        board.blocked,
        search.attacksBy(state.queens).map(({ square }) => square),
      )
    : [];

  function reasonFor(square: Square): Reason {
    const name = moment.name(square);
    if (isSameSquare(square, target)) {
      const first = lifted ? 'next' : 'first';
      const unchecked = isUnchecked ? ' Attacks are not checked until the board is full.' : '';
      return {
        text: `${name} is the ${first} ${fit} square of ${moment.lineName(target)}.${unchecked}`,
      };
    }
    if (turnOf(square) < 0) return { text: wrongLine(moment, square, target) };
    const way = order === 'rows' ? 'from the left' : 'from the bottom';
    return (
      obstacle(moment, square) ?? {
        text:
          turnOf(square) < turnOf(target)
            ? `${name} has been tried already, with these same queens.`
            : `${name} is ${fit} too, but squares are tried ${way}, and ${moment.name(target)} comes first.`,
      }
    );
  }

  return {
    prompt: () =>
      [
        lifted && `The queen on ${moment.name(lifted)} has been taken back.`,
        deduced.length > 0 && 'Looking ahead has ruled out the crossed squares.',
        'Where does the next queen go?',
      ]
        .filter(Boolean)
        .join(' '),
    marks: { attacked: deduced, attackedLook: 'crosses' },
    accepted: [target],
    length,
    reasonFor,
    outcome: () => `The queen goes to ${moment.name(target)}.`,
  };
};
