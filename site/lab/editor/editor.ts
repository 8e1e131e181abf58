import { signal } from '@preact/signals';
import type { NormalBoard, Square } from 'nqueens-wasm';
import { linkTo } from '../../shell/address.ts';
import { isSameSquare } from '../../widgets/board/squares.ts';
import { Solver } from './solver.ts';

export const LARGEST_SIZE = 64;
const MOST_UNDONE = 200;

export type Drawn = NormalBoard;
export type Tool = 'queens' | 'blocked' | 'erase';

/** The address of the latest board, so that a visit to another tab does not lose it. */
export const editorLink = signal(linkTo('lab'));

function painted(board: Drawn, squares: Square[], tool: Tool): Drawn {
  const isUntouched = (square: Square): boolean =>
    !squares.some((other) => isSameSquare(other, square));
  const next = {
    size: board.size,
    queens: board.queens.filter(isUntouched),
    blocked: board.blocked.filter(isUntouched),
  };
  if (tool !== 'erase') next[tool].push(...squares);
  return next;
}

/** The board being drawn, its past, and its solutions. */
export class Editor {
  readonly board;
  readonly tool = signal<Tool>('queens');
  readonly past = signal<Drawn[]>([]);
  readonly future = signal<Drawn[]>([]);
  readonly solver = new Solver();

  constructor(board: Drawn) {
    this.board = signal(board);
  }

  change({ size, queens, blocked }: Drawn): void {
    this.past.value = [...this.past.value.slice(1 - MOST_UNDONE), this.board.value];
    this.future.value = [];
    this.#show({ size, queens, blocked });
  }

  /** What the tool does to a square: it takes away its own mark, and otherwise makes it. */
  effectOn(square: Square): Tool {
    const tool = this.tool.value;
    const isMarked =
      tool !== 'erase' && this.board.value[tool].some((other) => isSameSquare(other, square));
    return isMarked ? 'erase' : tool;
  }

  press(square: Square): void {
    this.change(painted(this.board.value, [square], this.effectOn(square)));
  }

  /** Adds to the latest change, so that a whole stroke is undone at once. */
  extend(squares: Square[], effect: Tool): void {
    this.#show(painted(this.board.value, squares, effect));
  }

  undo(): void {
    this.#move(this.past, this.future);
  }

  redo(): void {
    this.#move(this.future, this.past);
  }

  #move(from: Editor['past'], to: Editor['past']): void {
    const board = from.value.at(-1);
    if (!board) return;
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, this.board.value];
    this.#show(board);
  }

  #show(board: Drawn): void {
    this.solver.reset();
    this.board.value = board;
  }
}
