import type { Square, Step, TraceState } from 'nqueens-wasm';
import { counted, grouped } from '../../ui/numbers.ts';
import { capitalised, listed } from '../../ui/words.ts';
import { isSameSquare, lineName, type Naming, squareName } from '../board/squares.ts';
import { howAttacked, unitName } from '../board/words.ts';
import { lineNoun, lineOf, type SearchLine, squaresOn } from './lines.ts';
import type { Search } from './search.ts';

/** How squares and regions are named. */
export interface Wording {
  naming: Naming;
  hasLetters?: boolean;
}

/** The words for one moment. A family of methods words the steps that mean something else in it. */
class Narrator {
  protected readonly state: TraceState;
  protected readonly search: Search;
  readonly #wording: Wording;

  constructor(state: TraceState, search: Search, wording: Wording) {
    this.state = state;
    this.search = search;
    this.#wording = wording;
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
        return `${start} with a random square in each ${lineNoun(this.search.order)}: ${counted(conflicts, 'conflict')}.`;
      }
      case 'move':
        return `Move ${this.name(step.from)} to ${this.name(step.to)}, ${this.reasonFor(step)}. That leaves ${counted(step.conflicts, 'conflict')}.`;
      case 'solution': {
        const { outcome, counts } = this.state;
        const number = outcome === 'solved' ? 'Solved' : `Solution ${grouped(counts.solution)}`;
        return `${number}: the board holds ${counted(step.solution.length, 'queen')}, and none attacks another.`;
      }
    }
  }

  protected reasonFor(_move: Step & { type: 'move' }): string {
    return 'as the method chose';
  }

  protected name(square: Square): string {
    return squareName(square, this.search.board.size, this.#wording.naming);
  }

  protected line(line: SearchLine): string {
    return lineName(line, this.search.board.size, this.#wording.naming);
  }

  protected objection(step: Step & { type: 'conflict' }): string {
    if (step.line === 'blocked') return `${this.name(step)} is blocked`;
    const { by, line } = step;
    const attack = `the queen on ${this.name(by)} attacks ${this.name(step)}`;
    if (line !== 'region') return `${attack} ${howAttacked({ from: by, to: step, line }, 'the')}`;
    const { board } = this.search;
    const region = board.regions?.[by.row]?.[by.col];
    return `${attack}, as both are in ${unitName({ region }, { ...board, ...this.#wording })}`;
  }

  protected attackers({ row, col }: Square): number {
    return this.state.attackers?.[row]?.[col] ?? 0;
  }

  protected some(squares: Square[], noun: string): string {
    if (squares.length > 3) return counted(squares.length, noun);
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

export function narratorFor(state: TraceState, { method }: Search): typeof Narrator {
  if (method.isLocal) return state.temperature === undefined ? RepairNarrator : AnnealingNarrator;
  if (method.looksAhead) return LookAheadNarrator;
  return method.name === 'permutations' ? PermutationNarrator : Narrator;
}
