import type { Square } from '../../module/api/board.ts';
import type { Step } from '../../module/api/search.ts';
import { capitalised } from '../english.ts';
import { type Jump, jumpAt } from '../jumps.ts';
import { lineOf, type SearchLine, squaresOn } from '../lines.ts';
import { isAmong, isSameSquare } from '../squares.ts';
import { Narrator } from './narrator.ts';

export class PermutationNarrator extends Narrator {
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

export class BackjumpingNarrator extends Narrator {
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

export class LookAheadNarrator extends Narrator {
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
