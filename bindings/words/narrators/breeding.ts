// The sentences of a search that keeps a population.
import type { Square } from '../../module/api/board.ts';
import type { Step, TraceState } from '../../module/api/search.ts';
import { chanceInWords, counted, grouped } from '../english.ts';
import { fitnessOf, individualName } from '../genetics.ts';
import { lineNoun } from '../lines.ts';
import type { Search } from '../search.ts';

export type BreedingStep = Step & {
  type: 'restart' | 'select' | 'crossover' | 'mutate' | 'child' | 'generation';
};

export function breedingSentence(
  step: BreedingStep,
  state: TraceState,
  { board, order }: Search,
  name: (square: Square) => string,
): string {
  const { population = [], children = [], chances = [], history = [], conflicts = 0 } = state;
  const fitness = (lost: number): number => fitnessOf(lost, board.size);
  const best = `${fitness(conflicts)} of ${fitness(0)}`;
  const parent = (place: number): string =>
    `${individualName(place)} (fitness ${fitness(population[place]?.conflicts ?? 0)}, chance ${chanceInWords(chances[place] ?? 0)})`;

  switch (step.type) {
    case 'restart': {
      const { restart } = state.counts;
      const start = restart > 1 ? `No solution yet, so attempt ${restart} starts` : 'Start';
      return `${start} with ${counted(population.length, 'random board')}. Fitness counts the pairs of queens at peace: the best has ${best}.`;
    }
    case 'select': {
      const [first, second] = step.parents;
      const both = first === second ? 'twice' : `and ${parent(second)}`;
      return `Selection by fitness picks ${parent(first)} ${both}.`;
    }
    case 'crossover': {
      const [first, second] = step.parents.map(individualName);
      if (first === second)
        return `Crossover: both parents are ${first}, so the child is a copy. Its fitness is ${fitness(conflicts)}.`;
      const head = step.cut === 1 ? lineNoun(order) : counted(step.cut, lineNoun(order));
      return `Crossover: the child takes its first ${head} from ${first}, and the rest from ${second}. Its fitness is ${fitness(conflicts)}.`;
    }
    case 'mutate':
      return `Mutation: chance moves the child's queen from ${name(step.from)} to ${name(step.to)}. Its fitness is now ${fitness(conflicts)}.`;
    case 'child': {
      const how = state.breeding?.mutation ? '' : ' with no mutation';
      const worth = conflicts === 0 ? 'It is a solution' : `Its fitness is ${fitness(conflicts)}`;
      return `Child ${grouped(children.length)} of ${grouped(population.length)} joins the next generation${how}. ${worth}.`;
    }
    case 'generation': {
      const mean = fitness(history.at(-1)?.mean ?? 0).toFixed(1);
      return `Generation ${step.generation}: the children replace their parents. The best fitness is ${best}, and the mean is ${mean}.`;
    }
  }
}
