import type { Square } from '../../module/api/board.ts';
import type { Step, TraceState } from '../../module/api/search.ts';
import { capitalised, counted, grouped, listed } from '../english.ts';
import { lineNoun, type SearchLine } from '../lines.ts';
import { howAttacked, lineName, partName, squareName, type Vocabulary } from '../names.ts';
import type { Search } from '../search.ts';
import { type BreedingStep, breedingSentence } from './breeding.ts';

/** The words for one moment. A family of methods words the steps that mean something else in it. */
export class Narrator {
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
        if (this.state.population) return this.#breeding(step);
        if (counts.restart === 1 && this.search.knobs.start) {
          return `Start from the board that was set: ${this.score(conflicts)}.`;
        }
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
      default:
        return this.#breeding(step);
    }
  }

  #breeding(step: BreedingStep): string {
    return breedingSentence(step, this.state, this.search, (square) => this.name(square));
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
