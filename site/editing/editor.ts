import { batch, signal } from '@preact/signals';
import { limits, type NormalBoard, type Rules, type Square } from 'nqueens-wasm';
import { isAmong } from '../../bindings/teaching/index.ts';
import { range } from '../ui/numbers.ts';
import { resized, rulesOf, withRules } from '../widgets/board/boards.ts';
import { coloursOf } from '../widgets/board/regions.ts';

const MOST_UNDONE = 200;

export type EditingTool = 'regions' | 'queens' | 'blocked' | 'erase';

function marked(
  board: NormalBoard,
  squares: Square[],
  tool: Exclude<EditingTool, 'regions'>,
): NormalBoard {
  const isUntouched = (square: Square): boolean => !isAmong(square, squares);
  const next = {
    ...board,
    queens: board.queens.filter(isUntouched),
    blocked: board.blocked.filter(isUntouched),
  };
  if (tool !== 'erase') next[tool].push(...squares);
  return next;
}

/** Regions start as one to a row. */
function ruled(board: NormalBoard, rules: Rules): NormalBoard {
  const fitted = rules === 'classic' ? board : resized(board, Math.min(board.size, limits.rules));
  if (rules !== 'regions') return withRules(fitted, rules);
  const lines = range(0, fitted.size - 1);
  return {
    ...withRules(fitted, 'classic'),
    rules,
    regions: lines.map((row) => lines.map(() => row)),
  };
}

/** A board being drawn, and its past. It is always one that the module takes. */
export class BoardEditor {
  readonly board;
  readonly tool;
  /** The region that the tool `'regions'` paints. */
  readonly region = signal(0);
  /** A region whose last square the latest stroke left alone, as a board needs them all. */
  readonly spared = signal<number | undefined>(undefined);
  readonly past = signal<NormalBoard[]>([]);
  readonly future = signal<NormalBoard[]>([]);
  /** It gives queens of a solution away, so it waits to be asked for. */
  readonly showsDifferences = signal(false);
  #beforeStroke: NormalBoard;

  constructor(board: NormalBoard) {
    this.board = signal(board);
    this.tool = signal<EditingTool>(board.regions ? 'regions' : 'queens');
    this.#beforeStroke = board;
  }

  change(board: NormalBoard): void {
    batch(() => {
      this.past.value = [...this.past.value.slice(1 - MOST_UNDONE), this.board.value];
      this.future.value = [];
      this.#show(board);
    });
  }

  setRules(rules: Rules): void {
    this.change(ruled(this.board.value, rules));
  }

  setSize(size: number): void {
    const board = this.board.value;
    this.change(ruled(resized(board, size), rulesOf(board)));
  }

  /** What the tool does to a square: it takes away its own mark, and otherwise makes it. */
  effectOn(square: Square): EditingTool {
    const tool = this.tool.value;
    const isMarked =
      (tool === 'queens' || tool === 'blocked') && isAmong(square, this.board.value[tool]);
    return isMarked ? 'erase' : tool;
  }

  /** Starts a stroke. */
  press(square: Square): void {
    this.#beforeStroke = this.board.value;
    this.extend([square], this.effectOn(square));
  }

  /** Adds to the stroke, the whole of which is undone at once. */
  extend(squares: Square[], effect: EditingTool): void {
    const board = this.board.value;
    const { next, spared } =
      effect === 'regions' ? this.#repainted(squares) : { next: marked(board, squares, effect) };
    batch(() => {
      if (next !== board && board === this.#beforeStroke) this.change(next);
      else this.#show(next);
      this.spared.value = spared;
    });
  }

  undo(): void {
    this.#move(this.past, this.future);
  }

  redo(): void {
    this.#move(this.future, this.past);
  }

  #repainted(squares: Square[]): { next: NormalBoard; spared?: number } {
    const board = this.board.value;
    const regions = (board.regions ?? []).map((line) => [...line]);
    // Colours that were chosen to suit the regions would change with them.
    const colours = board.colours ?? coloursOf(board).map(({ colour }) => colour);
    let [next, spared]: [NormalBoard, number?] = [board];
    for (const { row, col } of squares) {
      const line = regions[row] as number[];
      const old = line[col] as number;
      if (old === this.region.value) continue;
      line[col] = this.region.value;
      if (regions.some((numbers) => numbers.includes(old))) next = { ...board, regions, colours };
      else line[col] = spared = old;
    }
    return { next, spared };
  }

  #move(from: BoardEditor['past'], to: BoardEditor['past']): void {
    const board = from.value.at(-1);
    if (!board) return;
    batch(() => {
      from.value = from.value.slice(0, -1);
      to.value = [...to.value, this.board.value];
      this.#show(board);
    });
  }

  #show(board: NormalBoard): void {
    if (board.regions && !this.board.value.regions) this.tool.value = 'regions';
    if (!board.regions && this.tool.value === 'regions') this.tool.value = 'queens';
    if (this.region.value >= board.size) this.region.value = 0;
    this.spared.value = undefined;
    this.board.value = board;
  }
}
