import { isAmong, squaresOf } from '../../bindings/teaching/index.ts';
import { asGame, asPicture, asSearchOf, type Offer } from '../embed/snippets.ts';
import type { Catalogue } from './catalogue.ts';
import { type Choices, filterBoard, isFiltering, isOneBoard } from './choices.ts';

/** The ways to embed what is on show. One that would have other solutions is left out. */
export function offersOf(catalogue: Catalogue, choices: Choices, shown: Uint32Array): Offer[] {
  const chosen = choices.chosen ?? shown[0] ?? -1;
  const pictures: Offer[] = [];
  if (chosen >= 0 && chosen < catalogue.length.peek()) {
    const queens = squaresOf(catalogue.solutionAt(chosen));
    // A turn or a mirror may have left the filter.
    const blocked = choices.avoiding.filter((square) => !isAmong(square, queens));
    pictures.push(asPicture({ ...catalogue.board, queens, blocked }));
  }
  if (!isOneBoard(choices)) return pictures;

  const board = filterBoard(choices);
  // The search meets only the solutions that fit, and numbers them among themselves.
  const search = {
    order: 'columns',
    until: 'all',
    solution: shown.indexOf(chosen) + 1 || undefined,
  };
  // A search cannot skip turns and mirrors.
  const boards = [...(choices.isUniqueOnly ? [] : asSearchOf(board, search)), ...asGame(board)];
  // A picture does not tell the filter's queens from the rest, so it leads only if one was picked.
  const isAboutFilter = isFiltering(choices) && choices.chosen === undefined;
  return isAboutFilter ? [...boards, ...pictures] : [...pictures, ...boards];
}
