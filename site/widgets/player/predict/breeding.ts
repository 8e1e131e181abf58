import type { Individual, Square } from 'nqueens-wasm';
import { isSameSquare, lineAt, queensOfIndividual } from '../../../../bindings/teaching/index.ts';
import type { Piece } from '../../board/scene.ts';
import type { Asker } from './question.ts';

const SIDES = { rows: ['above', 'below'], columns: ['left of', 'right of'] };

/** Chance picks the parents and the cut. Given those, the child can be worked out. */
export const askCrossover: Asker = (moment) => {
  const crossover = moment.ahead(1);
  if (crossover?.type !== 'crossover') return undefined;
  const { cut, parents } = crossover;
  const { order } = moment.search;
  const [first, second] = parents.map((place) =>
    queensOfIndividual(moment.state.population?.[place] as Individual, order),
  ) as [Square[], Square[]];
  const differing = [...first.keys()].filter(
    (level) => !isSameSquare(first[level] as Square, second[level] as Square),
  );
  // It varies with the step, so that the answer is now on one side of the cut and now on the other.
  const level = differing[moment.index % differing.length];
  if (level === undefined) return undefined;
  const line = lineAt(level, order);
  const [kept, dropped] = (level < cut ? [first, second] : [second, first]).map(
    (queens) => queens[level],
  ) as [Square, Square];
  const [side, whose] = level < cut ? [SIDES[order][0], 'first'] : [SIDES[order][1], 'second'];
  const rule = (): string =>
    `As ${moment.lineName(line)} is ${side} the cut, it comes from the ${whose} parent`;
  const ghosts = differing.map((at): Piece => ({ ...(second[at] as Square), look: 'ghost' }));
  const solid = first.map((queen): Piece => ({ ...queen, isGiven: moment.isGiven(queen) }));
  return {
    prompt: () =>
      `The first parent is solid, and the second faint where it differs. The child is the first as far as ${moment.lineName(lineAt(cut - 1, order))}, and then the second. Where is its queen in ${moment.lineName(line)}?`,
    marks: { lines: [line], queens: [...solid, ...ghosts] },
    cut,
    accepted: [kept],
    length: 1,
    reasonFor(square) {
      const name = moment.name(square);
      if (isSameSquare(square, kept)) return { text: `${rule()}, whose queen is on ${name}.` };
      if (isSameSquare(square, dropped)) return { text: `${rule()}, and ${name} is the other's.` };
      return moment.levelOf(square) === level
        ? { text: `Neither parent has a queen on ${name}, and a crossover moves none.` }
        : { text: `${name} is not in ${moment.lineName(line)}.` };
    },
    outcome: () => `The child's queen is on ${moment.name(kept)}.`,
  };
};
