import { signal } from '@preact/signals';
import type { ParsedBoard, Solution, Square } from 'nqueens-wasm';
import { linkTo } from '../../shell/address.ts';
import { engine } from '../../shell/engine.ts';
import { counted, duration, grouped } from '../../ui/numbers.ts';
import { breathe, refusalOf } from '../tasks.ts';

export const LARGEST_SIZE = 10_000_000;

export interface Order {
  size: number;
  method: 'random' | 'formula';
  seed: number;
}

export interface HugeState {
  isBusy: boolean;
  sentence: string;
  /** Only ever one that has been verified. */
  solution?: Solution;
  blocked?: Square[];
}

let handed: ParsedBoard | undefined;

/** Opens a board that is too large for the editor, and for an address. */
export function handOver(board: ParsedBoard): void {
  handed = board;
  location.hash = linkTo('lab', { tab: 'huge' });
}

export function takeHanded(): ParsedBoard | undefined {
  const board = handed;
  handed = undefined;
  return board;
}

function clashIn(board: ParsedBoard): string | undefined {
  const { value: conflict } = engine.conflicts(board).next();
  if (!conflict) return undefined;
  const name = ({ row, col }: Square): string => `row ${grouped(row)}, column ${grouped(col)}`;
  return `The queens at ${name(conflict.a)} and at ${name(conflict.b)} attack each other along a ${conflict.line}.`;
}

/** Solves one huge board at a time, and verifies the answer. */
export class HugeSolver {
  readonly state = signal<HugeState>({ isBusy: false, sentence: '' });
  #stop = new AbortController();

  solve({ size, method, seed }: Order): Promise<void> {
    const how = method === 'formula' ? 'Placed by formula' : 'Placed at random';
    return this.#run(size, how, [], async (signal) =>
      method === 'formula' ? engine.construct(size) : engine.solve(size, { seed, signal }),
    );
  }

  async complete(board: ParsedBoard): Promise<void> {
    const clash = clashIn(board);
    if (clash) return this.#say(`This is no solution. ${clash}`);
    const isFull = engine.isSolution(board);
    const how = isFull ? 'Read' : `Completed from your ${counted(board.queens.length, 'queen')}`;
    return this.#run(board.size, how, board.blocked, async (signal) =>
      isFull ? board.queens.map(({ col }) => col) : engine.solve(board, { signal }),
    );
  }

  cancel(): void {
    this.#stop.abort();
    this.#say('Cancelled.');
  }

  #say(sentence: string, isBusy = false): void {
    this.state.value = { sentence, isBusy };
  }

  async #run(
    size: number,
    how: string,
    blocked: Square[],
    find: (signal: AbortSignal) => Promise<Solution | null>,
  ): Promise<void> {
    this.#stop.abort();
    this.#stop = new AbortController();
    const { signal } = this.#stop;
    const announce = async (sentence: string): Promise<void> => {
      signal.throwIfAborted();
      this.#say(sentence, true);
      await breathe();
      signal.throwIfAborted();
    };
    try {
      await announce(`Placing ${counted(size, 'queen')}.`);
      const start = performance.now();
      const solution = await find(signal);
      const time = duration(performance.now() - start);
      if (!solution)
        return this.#say(`This ${grouped(size)} × ${grouped(size)} board has no solution.`);
      await announce('Verifying every row, column and diagonal.');
      if (!engine.isSolution(solution))
        return this.#say('The answer failed its check, so it is not shown.');
      const sentence = `${how} in ${time}, and verified: ${counted(size, 'queen')}, and none attacks another.`;
      this.state.value = { isBusy: false, sentence, solution, blocked };
    } catch (error) {
      if (!signal.aborted) this.#say(refusalOf(error));
    }
  }
}

/** The notation 'list', made a piece at a time so that the page stays alive. */
export async function listFile(solution: Solution): Promise<Blob> {
  const PIECE = 200_000;
  const pieces: Blob[] = [];
  for (let start = 0; start < solution.length; start += PIECE) {
    const isLast = start + PIECE >= solution.length;
    pieces.push(new Blob([solution.slice(start, start + PIECE).join(' '), isLast ? '\n' : ' ']));
    await breathe();
  }
  return new Blob(pieces, { type: 'text/plain' });
}
