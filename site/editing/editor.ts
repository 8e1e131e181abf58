import { batch, computed, signal } from '@preact/signals';
import type { NormalBoard, Rules, Square } from 'nqueens-wasm';
import { isAmong } from '../../bindings/teaching/index.ts';
import { rulesOf } from '../widgets/board/boards.ts';
import { namesOf } from '../widgets/board/codec.ts';
import { coloursOf } from '../widgets/board/regions.ts';
import { type Draft, reshaped } from './draft.ts';
import { paintingOn } from './painting.ts';

const MOST_UNDONE = 200;

export type EditingTool = 'regions' | 'queens' | 'blocked' | 'erase';

function marked(draft: Draft, squares: Square[], tool: Exclude<EditingTool, 'regions'>): Draft {
  const isUntouched = (square: Square): boolean => !isAmong(square, squares);
  const board = {
    ...draft.board,
    queens: draft.board.queens.filter(isUntouched),
    blocked: draft.board.blocked.filter(isUntouched),
  };
  if (tool !== 'erase') board[tool].push(...squares);
  const touched = namesOf(squares, board.size);
  return { ...draft, board, lent: draft.lent.filter((name) => !touched.includes(name)) };
}

/** A board being drawn, and its past. It is always one that the module takes. */
export class BoardEditor {
  readonly draft;
  readonly board;
  readonly tool;
  /** The region that the tool `'regions'` paints. */
  readonly region = signal(0);
  /** A region whose last square the latest stroke left alone, as a board needs them all. */
  readonly spared = signal<number | undefined>(undefined);
  readonly past = signal<Draft[]>([]);
  readonly future = signal<Draft[]>([]);
  /** It gives queens of a solution away, so it waits to be asked for. */
  readonly showsDifferences = signal(false);
  #beforeStroke: Draft;

  constructor(draft: Draft) {
    this.draft = signal(draft);
    this.board = computed((): NormalBoard => this.draft.value.board);
    this.tool = signal<EditingTool>(draft.board.regions ? 'regions' : 'queens');
    this.#beforeStroke = draft;
  }

  change(draft: Draft): void {
    batch(() => {
      this.past.value = [...this.past.value.slice(1 - MOST_UNDONE), this.draft.value];
      this.future.value = [];
      this.#show(draft);
    });
  }

  setRules(rules: Rules): void {
    this.change(reshaped(this.draft.value, this.board.value.size, rules));
  }

  setSize(size: number): void {
    this.change(reshaped(this.draft.value, size, rulesOf(this.board.value)));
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
    this.#beforeStroke = this.draft.value;
    this.extend([square], this.effectOn(square));
  }

  /** Adds to the stroke, the whole of which is undone at once. */
  extend(squares: Square[], effect: EditingTool): void {
    const draft = this.draft.value;
    const { next, spared } =
      effect === 'regions' ? this.#repainted(squares) : { next: marked(draft, squares, effect) };
    batch(() => {
      if (next !== draft && draft === this.#beforeStroke) this.change(next);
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

  #repainted(squares: Square[]): { next: Draft; spared?: number } {
    const draft = this.draft.value;
    const { regions, colours } = paintingOn(draft.board);
    const painted = { ...draft, board: { ...draft.board, regions, colours } };
    let [next, spared]: [Draft, number?] = [draft];
    for (const { row, col } of squares) {
      const line = regions[row] as number[];
      const old = line[col] as number;
      if (old === this.region.value) continue;
      line[col] = this.region.value;
      if (regions.some((numbers) => numbers.includes(old))) next = painted;
      else line[col] = spared = old;
    }
    return { next, spared };
  }

  #move(from: BoardEditor['past'], to: BoardEditor['past']): void {
    const draft = from.value.at(-1);
    if (!draft) return;
    batch(() => {
      from.value = from.value.slice(0, -1);
      to.value = [...to.value, this.draft.value];
      this.#show(draft);
    });
  }

  #show(draft: Draft): void {
    const { board } = draft;
    if (board.regions && !this.board.value.regions) this.tool.value = 'regions';
    if (!board.regions && this.tool.value === 'regions') this.tool.value = 'queens';
    if (board.size !== this.board.value.size) {
      // Another size numbers the regions anew, and the brush keeps its colour.
      const held = coloursOf(this.board.value)[this.region.value]?.colour;
      this.region.value = Math.max(
        coloursOf(board).findIndex(({ colour }) => colour === held),
        0,
      );
    }
    this.spared.value = undefined;
    this.draft.value = draft;
  }
}
