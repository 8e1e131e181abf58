import type { Algorithm, Square } from 'nqueens-wasm';
import {
  capitalised,
  counted,
  isAmong,
  isSameSquare,
  lineAt,
  rayOf,
  squaresOn,
} from '../../../../bindings/teaching/index.ts';
import { range } from '../../../ui/numbers.ts';
import { askCrossover } from './breeding.ts';
import type { Moment, Reason } from './moment.ts';
import type { Asker } from './question.ts';

/** Working out every move of a board is too much to ask, so this many lines are pointed out. */
const SHORTLIST = 3;

const attackersOf = ({ state }: Moment, { row, col }: Square): number =>
  state.attackers?.[row]?.[col] ?? 0;

/** The conflicts that moving the queen of its line to a square would add. */
const costOf = (moment: Moment, square: Square): number =>
  attackersOf(moment, square) - attackersOf(moment, moment.queenBeside(square) as Square);

/** Why local search never puts a queen on a square. */
function ban(moment: Moment, square: Square): Reason | undefined {
  if (moment.isGiven(moment.queenBeside(square) as Square)) {
    return { text: `The queen of ${moment.lineName(square)} is given, and never moves.` };
  }
  if (moment.isBlocked(square)) return { text: `${moment.name(square)} is blocked.` };
  const [attack] = moment.attacksOn(square, moment.search.board.queens);
  if (!attack) return undefined;
  const { text, rays } = moment.attackReason(attack);
  return { text: `${text} She is given, so no queen may go there.`, rays };
}

const counting = (moment: Moment, square: Square, text: string): Reason => ({
  text,
  rays: moment.attacksOn(square).map(rayOf),
});

const tally = (moment: Moment, square: Square): string =>
  `${moment.name(square)} has ${counted(attackersOf(moment, square), 'attacker')}`;

const byChance = (accepted: Square[]): string =>
  accepted.length > 1
    ? `Of ${accepted.length} equally good squares, chance took`
    : 'The search took';

/** Min-conflicts has picked a queen at random. Where she goes can be worked out, but for ties. */
const askRepair: Asker = (moment) => {
  const [queen, next] = [moment.step, moment.ahead(1)];
  if (queen?.type !== 'try' || !next) return undefined;
  const line = moment.lineOf(queen);
  const open = squaresOn(line, moment.search.openSquares);
  const fewest = Math.min(...open.map((square) => attackersOf(moment, square)));
  const accepted = open.filter((square) => attackersOf(moment, square) === fewest);
  const taken = next.type === 'move' ? next.to : queen;
  return {
    prompt: () =>
      `The queen on ${moment.name(queen)} is picked. Where in her ${moment.noun} does she go? She may also stay.`,
    marks: { lines: [line], spots: [{ row: queen.row, col: queen.col, look: 'trying' }] },
    accepted,
    length: 1,
    reasonFor(square) {
      if (moment.levelOf(square) !== moment.levelOf(queen)) {
        return {
          text: `She keeps to ${moment.lineName(line)}, and ${moment.name(square)} is not in it.`,
        };
      }
      const rest = isAmong(square, accepted)
        ? `and no open square of her ${moment.noun} has fewer`
        : `but ${tally(moment, taken)}`;
      return ban(moment, square) ?? counting(moment, square, `${tally(moment, square)}, ${rest}.`);
    },
    outcome: () =>
      `${byChance(accepted)} ${moment.name(taken)}${taken === queen ? ', so she stays' : ''}.`,
  };
};

/** Annealing's proposal is random, and so is the fate of a bad one. Which are bad is not. */
const askProposal: Asker = (moment) => {
  const [step, next] = [moment.step, moment.ahead(1)];
  if (step?.type !== 'try' || !next) return undefined;
  const to = { row: step.row, col: step.col };
  const from = moment.queenBeside(to) as Square;
  const isWorse = costOf(moment, to) > 0;
  return {
    prompt: () =>
      `A move from ${moment.name(from)} to ${moment.name(to)} is proposed. Pick ${moment.name(to)} if it is sure to be made, or ${moment.name(from)} if it is left to chance.`,
    marks: { spots: [from, to].map((square) => ({ ...square, look: 'trying' })) },
    accepted: [isWorse ? from : to],
    hasChance: isWorse,
    length: 1,
    reasonFor(square) {
      if (!isAmong(square, [from, to])) {
        return { text: `${moment.name(square)} is no part of this proposal.` };
      }
      const verdict = isWorse
        ? 'A worse move is left to chance'
        : 'A move that is no worse is always made';
      return counting(
        moment,
        square,
        `${tally(moment, to)}, and ${tally(moment, from)}. ${verdict}.`,
      );
    },
    outcome() {
      if (!isWorse) return `She moves to ${moment.name(to)}.`;
      return next.type === 'move'
        ? `This time, chance let her move to ${moment.name(to)}.`
        : `This time, chance kept her on ${moment.name(from)}.`;
    },
  };
};

/** Hill climbing makes one of the best moves of the whole board. */
const askBestMove: Asker = (moment) => {
  if (moment.step?.type === 'try') return undefined;
  const length = moment.runOf('try') + 1;
  const move = moment.ahead(length);
  if (move?.type !== 'move') return undefined;
  const { board, order } = moment.search;
  const { conflicts = 0 } = moment.state;
  const lines = range(0, board.size - 1).map((level) => lineAt(level, order));
  const accepted = moment.state.bestMoves ?? [];
  const level = moment.levelOf(move.to);
  const first = Math.max(0, Math.min(level - (level % SHORTLIST), board.size - SHORTLIST));
  return {
    prompt: () =>
      `A queen moves along her ${moment.noun} to leave the fewest attacking pairs. Where to? A best move is in the marked ${moment.noun}s.`,
    marks: { lines: lines.slice(first, first + SHORTLIST) },
    accepted,
    length,
    reasonFor(square) {
      const from = moment.queenBeside(square) as Square;
      const pairs = counted(conflicts + costOf(moment, square), 'attacking pair');
      const leaves = isSameSquare(from, square)
        ? `staying on ${moment.name(from)} leaves ${pairs}`
        : `moving ${moment.name(from)} to ${moment.name(square)} leaves ${pairs}`;
      const rest = isAmong(square, accepted)
        ? 'and no move leaves fewer'
        : `but the best move leaves ${move.conflicts}`;
      return ban(moment, square) ?? counting(moment, square, `${capitalised(leaves)}, ${rest}.`);
    },
    outcome: () => `${byChance(accepted)} ${moment.name(move.to)}.`,
  };
};

const ASKERS: Partial<Record<Algorithm, Asker>> = {
  'min-conflicts': askRepair,
  annealing: askProposal,
  'hill-climbing': askBestMove,
  genetic: askCrossover,
};

/** "Where does she go?", as far as a local search leaves that to reason. */
export const askMove: Asker = (moment) => ASKERS[moment.search.method.name]?.(moment);
