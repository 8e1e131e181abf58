import type { Square } from 'nqueens-wasm';
import { isAmong, isSameSquare } from '../../../../bindings/teaching/index.ts';
import type { Moment } from './moment.ts';
import type { Asker } from './question.ts';

/** The square whose attackers matter to the search now, and how long they go on mattering. */
function subjectOf(moment: Moment): { square: Square; length: number } | undefined {
  const { step } = moment;
  const next = moment.ahead(1);
  const { isLocal, looksAhead } = moment.search.method;
  if (isLocal) {
    const to = next?.type === 'mutate' ? next.to : next?.type === 'try' && next;
    if (!to) return undefined;
    // If the square that is coming up is safe, the queen who would move there may not be.
    const isAttacked = moment.attacksOn(to).length > 0;
    return { square: isAttacked ? to : (moment.queenBeside(to) as Square), length: 2 };
  }
  if (step?.type !== 'try') return undefined;
  if (!looksAhead) return next?.type === 'conflict' ? { square: step, length: 1 } : undefined;
  // A search that looks ahead meets no attack, but passes over the squares that had one.
  const line = moment.squaresOf(moment.lineOf(step));
  const square = line[line.findIndex((it) => isSameSquare(it, step)) - 1];
  return square && { square, length: 1 };
}

/** "Which queen attacks this square?" Any that does is right. */
export const askAttacker: Asker = (moment) => {
  const subject = subjectOf(moment);
  if (!subject || moment.isBlocked(subject.square)) return undefined;
  const { queens } = moment.state;
  const square = { row: subject.square.row, col: subject.square.col };
  const attacks = moment.attacksOn(square);
  const mover = moment.queenBeside(square);
  // With one queen to choose from, there is nothing to work out.
  if (!attacks[0] || queens.length < (mover ? 3 : 2)) return undefined;
  const accepted = attacks.map(({ by }) => by);
  const first = attacks[0].by;
  const isLocal = moment.search.method.isLocal;
  return {
    prompt() {
      const name = moment.name(square);
      if (!mover) return `Which queen attacks ${name}? If several do, pick any.`;
      return isSameSquare(mover, square)
        ? `Which queen attacks the one on ${name}? If several do, pick any.`
        : `If the queen on ${moment.name(mover)} moved to ${name}, which queen would attack her? If several would, pick any.`;
    },
    marks: { spots: [{ ...square, look: 'trying' }] },
    accepted,
    length: subject.length,
    reasonFor(picked) {
      const name = moment.name(picked);
      const attack = attacks.find(({ by }) => isSameSquare(by, picked));
      if (attack) return moment.attackReason(attack);
      if (!isAmong(picked, queens)) return { text: `There is no queen on ${name}.` };
      if (mover && isSameSquare(mover, picked)) {
        return {
          text: `The queen on ${name} is the one in question, and does not attack herself.`,
        };
      }
      return { text: moment.peaceBetween(picked, square) };
    },
    outcome() {
      if (accepted.length === 1) return `Only the queen on ${moment.name(first)} attacks it.`;
      const all = `It is attacked from ${moment.names(accepted)}`;
      return isLocal ? `${all}.` : `${all}, and the search meets ${moment.name(first)} first.`;
    },
  };
};
