// Which boards each view takes, so that every view hands a board on in the same way.
import { type Board, limits } from 'nqueens-wasm';
import { rulesOf } from '../widgets/board/boards.ts';
import { linkTo, type Params } from './address.ts';
import { boardParams } from './params.ts';
import { PLAYABLE } from './playable.ts';

/** The Solutions view keeps every solution in memory. */
export const LARGEST_LISTED = 14;
/** Above this, the Lab draws a board on a canvas, and no address holds it. */
export const LARGEST_EDITED = limits.attacks;

interface Taker {
  name: string;
  /** Nothing, if it takes no board under these rules. */
  sizes(board: Board): { least: number; most: number } | undefined;
  params?(board: Board): Params;
}

const TAKERS = {
  play: { name: 'Play', sizes: () => PLAYABLE },
  watch: {
    name: 'Watch',
    sizes: () => ({ least: 1, most: limits.localSearch }),
    // Only a local search takes the largest boards.
    params: ({ size }) => ({ algorithm: size > limits.steps ? 'min-conflicts' : undefined }),
  },
  solutions: {
    name: 'Solutions',
    sizes: ({ regions }) => (regions ? undefined : { least: 1, most: LARGEST_LISTED }),
  },
  lab: { name: 'Lab', sizes: () => ({ least: 1, most: LARGEST_EDITED }) },
} satisfies Record<string, Taker>;

export type BoardView = keyof typeof TAKERS;

/** It has either the address at which the view shows the whole board, or the reason why it cannot. */
export interface Destination {
  name: string;
  link?: string;
  refusal?: string;
}

export function destination(view: BoardView, board: Board): Destination {
  const { name, sizes, params }: Taker = TAKERS[view];
  const taken = sizes(board);
  if (!taken) return { name, refusal: `${name} takes no boards with ${rulesOf(board)}.` };
  if (board.size < taken.least || board.size > taken.most) {
    return { name, refusal: `${name} takes sizes ${taken.least} to ${taken.most}.` };
  }
  return { name, link: linkTo(view, { ...boardParams(board), ...params?.(board) }) };
}
