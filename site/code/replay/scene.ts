import type { Queens, Square } from 'nqueens-wasm';
import type { Ray } from 'nqueens-wasm/words';
import {
  attackedSquares,
  counted,
  howAttacked,
  isAmong,
  rayOf,
} from '../../../bindings/teaching/index.ts';
import { type Piece, type Scene, sceneOf } from '../../widgets/board/scene.ts';
import { conflictsOf, type Film, type Position, type Shot } from './film.ts';

/** Each points at the newer queen. */
function raysOf(engine: Queens, { board }: Film, { queens, placed }: Position): Required<Ray>[] {
  return [...conflictsOf(engine, board, queens)].map(rayOf).map((ray) => {
    const isBackwards = isAmong(ray.from, placed) && !isAmong(ray.to, placed);
    return isBackwards ? { ...ray, from: ray.to, to: ray.from } : ray;
  });
}

export function sceneAt(engine: Queens, film: Film, position: Position): Scene {
  const { board } = film;
  const rays = raysOf(engine, film, position);
  const attacked = rays.map(({ to }) => to);
  function lookOf(queen: Square): Piece['look'] {
    if (position.isSolution) return 'solved';
    if (isAmong(queen, attacked)) return 'clash';
    return isAmong(queen, position.placed) ? 'newest' : undefined;
  }
  const queens: Piece[] = [
    ...(board.queens ?? []).map((queen) => ({ ...queen, isGiven: true })),
    ...position.queens.map((queen) => ({ ...queen, look: lookOf(queen) })),
  ];
  const squares = queens.map(({ row, col }) => ({ row, col }));
  return {
    ...sceneOf(board),
    queens,
    rays,
    attacked: position.isSolution ? [] : attackedSquares(engine, { ...board, queens: squares }),
  };
}

const nameOf = ({ row, col }: Square): string => `row ${row}, column ${col}`;

export function sentenceAt(engine: Queens, film: Film, index: number): string {
  const { line, name, isReturn, position } = film.moments[index] as Shot;
  const subject = isReturn ? `Returning from ${name}` : `Line ${line}`;
  if (position.moment !== index) return isReturn ? `${subject}.` : `${subject}, in ${name}.`;
  const { placed, lifted, isSolution } = position;
  const [queen = lifted[0] as Square] = placed;
  if (placed.length === 0) {
    const which =
      lifted.length > 1 ? counted(lifted.length, 'queen') : `the queen on ${nameOf(queen)}`;
    return `${subject} takes back ${which}.`;
  }
  const isOne = placed.length === 1;
  const action = `${subject} places ${isOne ? `a queen on ${nameOf(queen)}` : `${placed.length} queens at once`}.`;
  if (isSolution) return `${action} That is a solution.`;
  const ray = raysOf(engine, film, position).find(({ to }) => isAmong(to, placed));
  if (!ray) return action;
  const victim = isOne ? 'her' : `the one on ${nameOf(ray.to)}`;
  return `${action} The queen on ${nameOf(ray.from)} attacks ${victim} ${howAttacked(ray)}.`;
}
