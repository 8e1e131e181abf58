import type { Square } from '../module/api/board.ts';
import type { Algorithm, Step, TraceState } from '../module/api/search.ts';
import { capitalised, counted, grouped, listed } from './english.ts';
import { type Jump, jumpAt } from './jumps.ts';
import { lineNoun, lineOf, type SearchLine, squaresOn } from './lines.ts';
import { howAttacked, lineName, partName, squareName, type Vocabulary } from './names.ts';
import type { Search } from './search.ts';
import { isAmong, isSameSquare } from './squares.ts';

/** The words for one moment. A family of methods words the steps that mean something else in it. */
class Narrator {
  protected readonly state: TraceState;
  protected readonly search: Search;
  readonly #words: Vocabulary;

  constructor(state: TraceState, search: Search, words: Vocabulary) {
    this.state = state;
    this.search = search;
    this.#words = words;
  }

  tell(step: Step): string {
    switch (step.type) {
      case 'try':
        return `Try ${this.name(step)}: can a queen go there?`;
      case 'conflict':
        return `No: ${this.objection(step)}.`;
      case 'place':
        return `No queen attacks ${this.name(step)}, so place one there.`;
      case 'deadEnd':
        return `${capitalised(this.line(step))} has no squares left to try.`;
      case 'remove':
        return `Backtrack: take the queen off ${this.name(step)}, and go on from there.`;
      case 'prune':
        return step.by
          ? `Look ahead: the queen on ${this.name(step.by)} attacks ${this.some(step.squares, 'free square')}, now ruled out.`
          : `Rule out ${this.some(step.squares, 'free square')}: a queen there would leave ${this.line(step.wouldEmpty)} no free square.`;
      case 'restart': {
        const { counts, conflicts = 0 } = this.state;
        const start = counts.restart > 1 ? `Stuck, so attempt ${counts.restart} starts` : 'Start';
        return `${start} with a random square in each ${lineNoun(this.search.order)}: ${this.score(conflicts)}.`;
      }
      case 'move':
        return `Move ${this.name(step.from)} to ${this.name(step.to)}, ${this.reasonFor(step)}. That leaves ${this.score(step.conflicts)}.`;
      case 'solution': {
        const { outcome, counts } = this.state;
        const number = outcome === 'solved' ? 'Solved' : `Solution ${grouped(counts.solution)}`;
        return `${number}: the board holds ${counted(step.solution.length, 'queen')}, and none attacks another.`;
      }
    }
  }

  protected score(conflicts: number): string {
    return counted(conflicts, 'conflict');
  }

  protected reasonFor(_move: Step & { type: 'move' }): string {
    return 'as the method chose';
  }

  protected name(square: Square): string {
    return squareName(square, this.search.board.size, this.#words.naming);
  }

  protected line(line: SearchLine): string {
    return lineName(line, this.search.board.size, this.#words.naming);
  }

  protected objection(step: Step & { type: 'conflict' }): string {
    if (step.line === 'blocked') return `${this.name(step)} is blocked`;
    const { by, line } = step;
    const attack = `the queen on ${this.name(by)} attacks ${this.name(step)}`;
    if (line !== 'region') return `${attack} ${howAttacked({ from: by, to: step, line }, 'the')}`;
    const region = this.search.board.regions?.[by.row]?.[by.col] ?? 0;
    return `${attack}, as both are in ${partName({ region }, this.#words)}`;
  }

  protected attackers({ row, col }: Square): number {
    return this.state.attackers?.[row]?.[col] ?? 0;
  }

  protected some(squares: Square[], noun: string, mostNamed = 3): string {
    if (squares.length > mostNamed) return counted(squares.length, noun);
    return listed(squares.map((square) => this.name(square)));
  }
}

class PermutationNarrator extends Narrator {
  override tell(step: Step): string {
    switch (step.type) {
      case 'try':
        return `The board is full, so test it. Is the queen on ${this.name(step)} safe from those before her?`;
      case 'conflict':
        return `This board fails: ${this.objection(step)}.`;
      case 'place':
        return `Put a queen on ${this.name(step)}, as her row and column are unused. Nothing is checked yet.`;
      default:
        return super.tell(step);
    }
  }
}

class BackjumpingNarrator extends Narrator {
  override tell(step: Step): string {
    if (step.type === 'conflict' && step.by)
      return `${super.tell(step)} ${this.#blame(step, step.by)}`;
    const jump = jumpAt({ state: this.state, step }, this.search);
    if (jump && step.type === 'deadEnd') return this.#deadEnd(step, jump);
    if (jump && step.type === 'remove') return this.#removal(step, jump);
    return super.tell(step);
  }

  #set(queens: Square[]): string {
    return this.some(queens, 'queen', 7);
  }

  #blame(square: Square, by: Square): string {
    const { board, order } = this.search;
    if (isAmong(by, board.queens)) return 'A given queen is not blamed.';
    return `She is in the conflict set of ${this.line(lineOf(square, order))}.`;
  }

  #deadEnd(line: SearchLine, { conflictSet, to, over }: Jump): string {
    const start = `${capitalised(this.line(line))} has no squares left`;
    if (!to) return `${start}, and no queen that can move is to blame.`;
    const way = over.length > 0 ? `Jump over ${this.some(over, 'queen')},` : 'Go';
    return `${start}. Its conflict set holds ${this.#set(conflictSet)}. ${way} back to ${this.name(to)}.`;
  }

  #removal(queen: Square, { conflictSet, over }: Jump): string {
    const { board, order } = this.search;
    const off = `take the queen off ${this.name(queen)}`;
    if (over.length > 0) return `Jump: ${off}. She is not to blame, so moving her cannot help.`;
    if (this.state.queens.length === board.size - 1) {
      return `Backtrack: ${off}. After a solution all the queens are blamed, so that none is jumped over.`;
    }
    const rest = conflictSet.slice(0, -1);
    if (rest.length === 0) return `Back at the queen to blame: ${off}, and go on from there.`;
    const line = capitalised(this.line(lineOf(queen, order)));
    return `Back at the latest to blame: ${off}. ${line} inherits the rest of the conflict set: ${this.#set(rest)}.`;
  }
}

class LookAheadNarrator extends Narrator {
  override tell(step: Step): string {
    if (step.type === 'try') return this.#choice(step);
    if (step.type === 'place')
      return `Place a queen on ${this.name(step)}. A free square needs no check.`;
    if (step.type === 'deadEnd' && squaresOn(step, this.state.free).length === 0) {
      return `${capitalised(this.line(step))} has no free square, so this board cannot be finished.`;
    }
    return super.tell(step);
  }

  #choice(square: Square): string {
    const line = lineOf(square, this.search.order);
    const free = squaresOn(line, this.state.free);
    const isFirst = free.findIndex((other) => isSameSquare(other, square)) === 0;
    if (isFirst && this.search.method.name === 'most-constrained') {
      return `${capitalised(this.line(line))} has the fewest free squares: ${free.length}. Try ${this.name(square)}.`;
    }
    const which = isFirst ? (free.length === 1 ? 'only' : 'first') : 'next';
    return `Try ${this.name(square)}, the ${which} free square of ${this.line(line)}.`;
  }
}

class RepairNarrator extends Narrator {
  override tell(step: Step): string {
    const noun = lineNoun(this.search.order);
    switch (step.type) {
      case 'try': {
        const attackers = this.search.attacksOn(step, this.state.queens).map(({ by }) => by);
        return `The queen on ${this.name(step)} is attacked by ${this.some(attackers, 'queen')}. Is there a better square in her ${noun}?`;
      }
      case 'conflict':
        return `She stays: ${this.objection(step)}, but no square of her ${noun} is better.`;
      default:
        return super.tell(step);
    }
  }

  protected override reasonFor({ from, to }: Step & { type: 'move' }): string {
    const attackers = this.attackers(to);
    if (attackers === this.attackers(from)) return 'which is no worse';
    return attackers === 0 ? 'which no queen attacks' : 'which has the fewest attackers';
  }
}

class AnnealingNarrator extends Narrator {
  override tell(step: Step): string {
    if (step.type === 'conflict')
      return `Turned down by chance, as it is worse: ${this.objection(step)}.`;
    if (step.type !== 'try') return super.tell(step);
    const [from = step] = squaresOn(lineOf(step, this.search.order), this.state.queens);
    const proposal = `Propose ${this.name(from)} to ${this.name(step)}`;
    const worse = this.attackers(step) - this.attackers(from);
    if (worse <= 0) return `${proposal}. It is no worse, so it will be taken.`;
    const { temperature = 0 } = this.state;
    const percent = 100 * Math.exp(-worse / temperature);
    const chance = percent < 1 ? 'under 1%' : `${Math.round(percent)}%`;
    return `${proposal}. It adds ${counted(worse, 'conflict')}, so at temperature ${temperature.toFixed(2)} its chance is ${chance}.`;
  }

  protected override reasonFor({ from, to }: Step & { type: 'move' }): string {
    const worse = this.attackers(to) - this.attackers(from);
    if (worse > 0) return 'by chance, though it is worse';
    return worse < 0 ? 'which is better' : 'which is no worse';
  }
}

class HillClimbingNarrator extends Narrator {
  override tell(step: Step): string {
    if (step.type === 'solution') return super.tell(step);
    const { bestMoves: best = [] } = this.state;
    if (step.type !== 'try') {
      const isStuck = best.length === 0 && this.state.conflicts !== 0;
      return super.tell(step) + (isStuck ? ' No move leaves fewer: this is a local minimum.' : '');
    }
    const [from = step] = squaresOn(lineOf(step, this.search.order), this.state.queens);
    const move = `${this.name(from)} to ${this.name(step)}`;
    const left = this.score(best[0]?.conflicts ?? 0);
    if (best.length === 1) return `Weigh every move. The best is ${move}, which leaves ${left}.`;
    return `Weigh every move. The ${best.length} best each leave ${left}, and chance picks ${move}.`;
  }

  protected override score(conflicts: number): string {
    return counted(conflicts, 'attacking pair');
  }

  protected override reasonFor(): string {
    return 'the steepest way down';
  }
}

const NARRATORS: Partial<Record<Algorithm, typeof Narrator>> = {
  permutations: PermutationNarrator,
  backjumping: BackjumpingNarrator,
  'forward-checking': LookAheadNarrator,
  'most-constrained': LookAheadNarrator,
  'arc-consistency': LookAheadNarrator,
  'hill-climbing': HillClimbingNarrator,
  'min-conflicts': RepairNarrator,
  annealing: AnnealingNarrator,
};

export const narratorFor = ({ method }: Search): typeof Narrator =>
  NARRATORS[method.name] ?? Narrator;
