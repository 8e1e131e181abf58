import type { Square, Step } from 'nqueens-wasm';
import type { Frame, Ray } from 'nqueens-wasm/words';
import {
  indexOf,
  isAmong,
  isSameSquare,
  lineOf,
  queensLeftOut,
  rayOf,
  squaresOn,
  squaresOutside,
} from '../../../bindings/teaching/index.ts';
import { type AttackedSquare, type Piece, type Scene, sceneOf } from '../board/scene.ts';
import { wayOf } from '../board/ways.ts';
import type { ListedSearch } from './search.ts';

/** The others do not know which squares are attacked, so their boards do not show it. */
export const showsAttacked = ({ method }: ListedSearch): boolean =>
  !method.isLocal && method.name !== 'permutations';

function piecesOf({ state, step }: Frame, search: ListedSearch): Piece[] {
  const { board, method, start = [] } = search;
  return (step ? state.queens : [...state.queens, ...start]).map((square, index): Piece => {
    if (index < board.queens.length) return { ...square, isGiven: true };
    // In local search a queen keeps her place in the list, and so slides when she moves.
    const piece = { ...square, id: method.isLocal ? index : undefined };
    if (step?.type === 'solution') return { ...piece, look: 'solved' };
    if (state.attackers?.[square.row]?.[square.col]) {
      return { ...piece, look: 'clash', by: search.attacksOn(square, state.queens)[0]?.by };
    }
    const isNewest = method.isLocal
      ? step && 'to' in step && isSameSquare(step.to, square)
      : index === state.queens.length - 1;
    return { ...piece, look: isNewest ? 'newest' : undefined };
  });
}

/** The squares, each with the earliest of the queens to attack it. */
function withAttackers(
  squares: Square[],
  queens: Square[],
  search: ListedSearch,
): AttackedSquare[] {
  const { size } = search.board;
  const attacks = new Map(search.attacksBy(queens).map((it) => [indexOf(it.square, size), it]));
  return squares.map((square) => {
    const attack = attacks.get(indexOf(square, size));
    return { ...square, by: attack?.by, line: attack?.line };
  });
}

/** One ray in each direction, as far as the furthest square. Her region is outlined instead. */
function reachOf(from: Square, squares: Square[], search: ListedSearch): Partial<Scene> {
  const { size, regions } = search.board;
  const furthest = new Map<string, { ray: Ray; length: number }>();
  const attacked = withAttackers(squares, [from], search);
  for (const { row, col, line } of attacked.filter(({ line }) => line !== 'region')) {
    const ray = { from, to: { row, col }, line };
    const { down, right } = wayOf(ray, size);
    const length = Math.max(Math.abs(down), Math.abs(right));
    const direction = `${down / length} ${right / length}`;
    if (length > (furthest.get(direction)?.length ?? 0)) furthest.set(direction, { ray, length });
  }
  const isInRegion = attacked.some(({ line }) => line === 'region');
  return {
    rays: Array.from(furthest.values(), ({ ray }) => ray),
    lines: isInRegion ? [{ region: regions?.[from.row]?.[from.col] }] : undefined,
  };
}

function marksOf(step: Step, frame: Frame, search: ListedSearch, queens: Piece[]): Partial<Scene> {
  const { state } = frame;
  const { order } = search;
  if (step.type === 'deadEnd') return { lines: [step] };
  if (step.type === 'move' || step.type === 'mutate') {
    return {
      lines: [lineOf(step.to, order)],
      spots: [{ ...step.from, look: 'trying' }],
    };
  }
  if (step.type === 'prune') {
    const spots = step.squares.map((square) => ({ ...square, look: 'clash' as const }));
    if (step.by) return { spots, ...reachOf(step.by, step.squares, search) };
    const rays = squaresOn(step.wouldEmpty, state.free)
      .flatMap((target) => search.attacksOn(target, step.squares.slice(0, 1)))
      .map(rayOf);
    return { spots, rays, lines: [step.wouldEmpty] };
  }
  if (!('row' in step)) {
    const ghosts = queensLeftOut(frame, search).map((it): Piece => ({ ...it, look: 'ghost' }));
    return { queens: [...queens, ...ghosts] };
  }

  const square = { row: step.row, col: step.col };
  const lines = [lineOf(square, order)];
  switch (step.type) {
    case 'try': {
      const isTaken = isAmong(square, queens);
      // In local search, a ghost would hide the square's number of attackers.
      const ghosts: Piece[] = isTaken || state.attackers ? [] : [{ ...square, look: 'ghost' }];
      const attacks = state.attackers ? search.attacksOn(square, state.queens) : [];
      return {
        lines,
        spots: [{ ...square, look: 'trying' }],
        queens: [...queens, ...ghosts],
        rays: attacks.map(rayOf),
      };
    }
    case 'conflict':
      return {
        lines,
        spots: [{ ...square, look: 'clash' }],
        rays: step.by && [{ from: step.by, to: square, line: step.line }],
      };
    case 'remove':
      return { lines, queens: [...queens, { ...square, look: 'lifted' }] };
    default:
      return { lines };
  }
}

/** How the board shows a frame. */
export function sceneFor(frame: Frame, search: ListedSearch): Scene {
  const { state, step } = frame;
  const { engine, board } = search;
  const queens = piecesOf(frame, search);
  const isStriped = showsAttacked(search) && step?.type !== 'solution';
  const attacked = isStriped
    ? withAttackers(
        squaresOutside(board.size, state.free, queens, board.blocked),
        state.queens,
        search,
      )
    : undefined;
  const scene = { ...sceneOf(board), queens, attacked };
  if (step) return { ...scene, ...marksOf(step, frame, search, queens) };
  return { ...scene, rays: Array.from(engine.conflicts({ ...board, queens }), rayOf) };
}
