import type { Piece, Scene } from '../board/scene.ts';
import { squaresOutside } from '../board/squares.ts';
import type { Frame } from './run.ts';
import type { Settings } from './settings.ts';

/** How the board shows a frame. */
export function sceneFor({ state, step }: Frame, { board, order }: Settings): Scene {
  const { size, blocked } = board;
  const isSolved = step?.type === 'solution';
  const queens = state.queens.map((square, index): Piece => {
    if (index < board.queens.length) return { ...square, isGiven: true };
    if (isSolved) return { ...square, look: 'solved' };
    return { ...square, look: index === state.queens.length - 1 ? 'newest' : undefined };
  });
  if (isSolved) return { size, blocked, queens };

  const scene = {
    size,
    blocked,
    queens,
    attacked: squaresOutside(size, state.free, queens, blocked),
  };
  if (!step) return scene;
  if (step.type === 'deadEnd') return { ...scene, lines: [step] };

  const square = { row: step.row, col: step.col };
  const lines = [order === 'rows' ? { row: step.row } : { col: step.col }];
  switch (step.type) {
    case 'try':
      return {
        ...scene,
        lines,
        spots: [{ ...square, look: 'trying' }],
        queens: [...queens, { ...square, look: 'ghost' }],
      };
    case 'conflict':
      return {
        ...scene,
        lines,
        spots: [{ ...square, look: 'clash' }],
        rays: step.by && [{ from: step.by, to: square }],
      };
    case 'remove':
      return { ...scene, lines, queens: [...queens, { ...square, look: 'lifted' }] };
    default:
      return { ...scene, lines };
  }
}
