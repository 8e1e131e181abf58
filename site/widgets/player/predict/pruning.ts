import type { Square } from 'nqueens-wasm';
import {
  capitalised,
  isAmong,
  rayOf,
  type SearchLine,
  squaresOn,
  squaresOutside,
} from '../../../../bindings/teaching/index.ts';
import type { Moment, Reason } from './moment.ts';
import type { Asker } from './question.ts';

/** If more squares than this are lost, only those of the first few lines are asked for. */
const MOST_PICKS = 14;
const FEW_LINES = 3;

function byQueen(moment: Moment, queen: Square, square: Square): Reason {
  const [attack] = moment.attacksOn(square, [queen]);
  return attack ? moment.attackReason(attack) : { text: moment.peaceBetween(queen, square) };
}

function byLine(moment: Moment, line: SearchLine, square: Square): Reason {
  const [name, emptied] = [moment.name(square), moment.lineName(line)];
  const free = squaresOn(line, moment.state.free);
  if (isAmong(square, free))
    return { text: `A queen on ${name} would be the queen of ${emptied}.` };
  const spared = free.find((target) => moment.attacksOn(target, [square]).length === 0);
  if (spared)
    return { text: `A queen on ${name} would leave ${moment.name(spared)} free in ${emptied}.` };
  return {
    text: `A queen on ${name} would attack all that ${emptied} has left: ${moment.names(free)}.`,
    rays: free.flatMap((target) => moment.attacksOn(target, [square])).map(rayOf),
  };
}

/** "Which squares are ruled out?", by a new queen or for the sake of a line. */
export const askPruning: Asker = (moment) => {
  const prune = moment.ahead(1);
  if (prune?.type !== 'prune') return undefined;
  const { board } = moment.search;
  const { queens } = moment.state;
  const free = moment.state.free.filter((square) => !moment.queenBeside(square));
  const levels = [...new Set(prune.squares.map((it) => moment.levelOf(it)))].sort((a, b) => a - b);
  const last = prune.squares.length > MOST_PICKS ? (levels[FEW_LINES - 1] ?? Infinity) : Infinity;
  const required = prune.squares.filter((square) => moment.levelOf(square) <= last);
  const edge = required.find((square) => moment.levelOf(square) === last);
  return {
    prompt() {
      const which = prune.by
        ? `Which free squares does the queen on ${moment.name(prune.by)} rule out?`
        : `On which free squares would a queen leave ${moment.lineName(prune.wouldEmpty)} no free square?`;
      const task = edge
        ? `Cross out those as far as ${moment.lineName(edge)}`
        : 'Cross them all out';
      return `${which} ${task}, then press Check. Striped squares are out already.`;
    },
    marks: {
      attacked: squaresOutside(board.size, free, queens, board.blocked),
      ...(prune.by ? { spots: [{ ...prune.by, look: 'trying' }] } : { lines: [prune.wouldEmpty] }),
    },
    accepted: prune.squares,
    required,
    length: 1,
    reasonFor(square) {
      if (moment.queenBeside(square)) {
        return {
          text: `${capitalised(moment.lineName(square))} has its queen, so ${moment.name(square)} is not a free square.`,
        };
      }
      if (moment.isBlocked(square)) return { text: `${moment.name(square)} is blocked.` };
      if (!isAmong(square, free)) return { text: `${moment.name(square)} was ruled out earlier.` };
      return prune.by
        ? byQueen(moment, prune.by, square)
        : byLine(moment, prune.wouldEmpty, square);
    },
    outcome: () => `The search rules out ${moment.names(prune.squares)}.`,
  };
};
