import type { Square, Step } from 'nqueens-wasm';
import { engine } from '../shell/engine.ts';
import { type Piece, rayOf, type Scene } from '../widgets/board/scene.ts';
import { isSameSquare, squaresOutside } from '../widgets/board/squares.ts';
import { attackersOf, lineOf, squaresOn } from './lines.ts';
import type { Frame } from './run.ts';
import type { Settings } from './settings.ts';

/** The others do not know which squares are attacked, so their boards do not show it. */
export const showsAttacked = ({ method }: Settings): boolean =>
  !method.isLocal && method.name !== 'permutations';

function piecesOf({ state, step }: Frame, { board, method }: Settings): Piece[] {
  return state.queens.map((square, index): Piece => {
    if (index < board.queens.length) return { ...square, isGiven: true };
    // In local search a queen keeps her place in the list, and so slides when she moves.
    const piece = { ...square, id: method.isLocal ? index : undefined };
    if (step?.type === 'solution') return { ...piece, look: 'solved' };
    if (state.attackers?.[square.row]?.[square.col]) return { ...piece, look: 'clash' };
    const isNewest = method.isLocal
      ? step?.type === 'move' && isSameSquare(step.to, square)
      : index === state.queens.length - 1;
    return { ...piece, look: isNewest ? 'newest' : undefined };
  });
}

/** One ray in each direction, as far as the furthest square. */
function raysFrom(from: Square, squares: Square[]): Scene['rays'] {
  const distance = ({ row, col }: Square): number => Math.hypot(row - from.row, col - from.col);
  const furthest = new Map<string, Square>();
  for (const to of squares.toSorted((a, b) => distance(a) - distance(b))) {
    furthest.set(`${Math.sign(to.row - from.row)} ${Math.sign(to.col - from.col)}`, to);
  }
  return [...furthest.values()].map((to) => ({ from, to }));
}

function marksOf(
  step: Step,
  { state }: Frame,
  { order }: Settings,
  queens: Piece[],
): Partial<Scene> {
  if (step.type === 'solution' || step.type === 'restart') return {};
  if (step.type === 'deadEnd') return { lines: [step] };
  if (step.type === 'move') {
    return {
      lines: [lineOf(step.to, order)],
      spots: [{ ...step.from, look: 'trying' }],
    };
  }
  if (step.type === 'prune') {
    const spots = step.squares.map((square) => ({ ...square, look: 'clash' as const }));
    if (step.by) return { spots, rays: raysFrom(step.by, step.squares) };
    const targets = squaresOn(step.wouldEmpty, state.free);
    const rays = step.squares.slice(0, 1).flatMap((from) => targets.map((to) => ({ from, to })));
    return { spots, rays, lines: [step.wouldEmpty] };
  }

  const square = { row: step.row, col: step.col };
  const lines = [lineOf(square, order)];
  switch (step.type) {
    case 'try': {
      const isTaken = queens.some((queen) => isSameSquare(queen, square));
      // In local search, a ghost would hide the square's number of attackers.
      const ghosts: Piece[] = isTaken || state.attackers ? [] : [{ ...square, look: 'ghost' }];
      const attackers = state.attackers ? attackersOf(square, state.queens, order) : [];
      return {
        lines,
        spots: [{ ...square, look: 'trying' }],
        queens: [...queens, ...ghosts],
        rays: attackers.map((from) => ({ from, to: square })),
      };
    }
    case 'conflict':
      return {
        lines,
        spots: [{ ...square, look: 'clash' }],
        rays: step.by && [{ from: step.by, to: square }],
      };
    case 'remove':
      return { lines, queens: [...queens, { ...square, look: 'lifted' }] };
    default:
      return { lines };
  }
}

/** How the board shows a frame. */
export function sceneFor(frame: Frame, settings: Settings): Scene {
  const { state, step } = frame;
  const { size, blocked } = settings.board;
  const queens = piecesOf(frame, settings);
  const withAttacker = (square: Square) => ({
    ...square,
    by: engine.attacks({ size, queens: state.queens }, square)[0]?.by,
  });
  const isStriped = showsAttacked(settings) && step?.type !== 'solution';
  const attacked = isStriped
    ? squaresOutside(size, state.free, queens, blocked).map(withAttacker)
    : undefined;
  const scene = { size, blocked, queens, attacked };
  if (step) return { ...scene, ...marksOf(step, frame, settings, queens) };
  return { ...scene, rays: Array.from(engine.conflicts(settings.board), rayOf) };
}
