import type { Step } from '../../module/api/search.ts';
import { chanceInWords, counted, temperatureInWords } from '../english.ts';
import { lineNoun, lineOf, squaresOn } from '../lines.ts';
import { Narrator } from './narrator.ts';

export class RepairNarrator extends Narrator {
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
    // Only a start puts a queen where she may not stay.
    if (attackers > this.attackers(from)) return 'as she has to get away from a given queen';
    if (attackers === this.attackers(from)) return 'which is no worse';
    return attackers === 0 ? 'which no queen attacks' : 'which has the fewest attackers';
  }
}

export class AnnealingNarrator extends Narrator {
  override tell(step: Step): string {
    if (step.type === 'conflict')
      return `Turned down by chance, as it is worse: ${this.objection(step)}.`;
    if (step.type !== 'try') return super.tell(step);
    const [from = step] = squaresOn(lineOf(step, this.search.order), this.state.queens);
    const proposal = `Propose ${this.name(from)} to ${this.name(step)}`;
    const worse = this.attackers(step) - this.attackers(from);
    if (worse <= 0) return `${proposal}. It is no worse, so it will be taken.`;
    const { temperature = 0 } = this.state;
    const chance = chanceInWords(Math.exp(-worse / temperature));
    return `${proposal}. It adds ${counted(worse, 'conflict')}, so at temperature ${temperatureInWords(temperature)} its chance is ${chance}.`;
  }

  protected override reasonFor({ from, to }: Step & { type: 'move' }): string {
    const worse = this.attackers(to) - this.attackers(from);
    if (worse > 0) return 'by chance, though it is worse';
    return worse < 0 ? 'which is better' : 'which is no worse';
  }
}

export class HillClimbingNarrator extends Narrator {
  override tell(step: Step): string {
    if (step.type === 'solution') return super.tell(step);
    const { bestMoves: best = [] } = this.state;
    if (step.type !== 'try') return super.tell(step) + this.#whyStuck();
    const [from = step] = squaresOn(lineOf(step, this.search.order), this.state.queens);
    const move = `${this.name(from)} to ${this.name(step)}`;
    const left = this.score(best[0]?.conflicts ?? 0);
    if (best[0]?.conflicts === this.state.conflicts) {
      const pick = best.length === 1 ? 'Only' : `Of ${best.length} that are level, chance picks`;
      return `Weigh every move. None leaves fewer than ${left}. ${pick} ${move}${best.length === 1 ? ' is level' : ''}.`;
    }
    if (best.length === 1) return `Weigh every move. The best is ${move}, which leaves ${left}.`;
    return `Weigh every move. The ${best.length} best each leave ${left}, and chance picks ${move}.`;
  }

  protected override score(conflicts: number): string {
    return counted(conflicts, 'attacking pair');
  }

  protected override reasonFor({ from, to }: Step & { type: 'move' }): string {
    return this.attackers(to) === this.attackers(from) ? 'sideways' : 'the steepest way down';
  }

  #whyStuck(): string {
    const { moves = [], bestMoves = [], conflicts } = this.state;
    if (bestMoves.length > 0 || conflicts === 0) return '';
    if (moves.length === 0) return ' No queen has another square to go to.';
    if (!moves.some((move) => move.conflicts === conflicts))
      return ' No move leaves fewer: this is a local minimum.';
    return this.search.knobs.sideways
      ? ' No move leaves fewer, and the sideways moves are used up.'
      : ' No move leaves fewer: this is a plateau, a flat local minimum.';
  }
}
