import { signal } from '@preact/signals';
import type { Queens, Solution, Square } from 'nqueens-wasm';
import type { Read } from '../../importing/importer.ts';
import { linkTo } from '../../shell/address.ts';
import { counted, duration, grouped } from '../../ui/numbers.ts';
import { breathe } from '../../ui/slices.ts';
import { refusalOf } from '../../widgets/engine.ts';

export interface HugeRequest {
  size: number;
  /** `'text'` is a board that was read in the editor. */
  method: 'random' | 'formula' | 'text';
  seed: number;
}

export interface HugeState {
  isBusy: boolean;
  sentence: string;
  /** Only ever one that has been verified. */
  solution?: Solution;
  blocked?: Square[];
}

/** A position that is too large for the editor, and for an address. */
let handed: Read | undefined;

export function handOver(position: Read): void {
  handed = position;
  location.hash = linkTo('lab', { tab: 'huge', method: 'text' });
}

export function takeHanded(): Read | undefined {
  const position = handed;
  handed = undefined;
  return position;
}

/** A board that came full took no time to solve. */
const READ = 'Read';

function clashIn(engine: Queens, position: Read['position']): string | undefined {
  const { value: conflict } = engine.conflicts(position).next();
  if (!conflict) return undefined;
  const name = ({ row, col }: Square): string => `row ${grouped(row)}, column ${grouped(col)}`;
  return `The queens at ${name(conflict.a)} and at ${name(conflict.b)} attack each other along a ${conflict.line}.`;
}

/** Solves one huge board at a time, and verifies the answer. */
export class HugeSolver {
  readonly state = signal<HugeState>({ isBusy: false, sentence: '' });
  readonly #engine: Queens;
  #stop = new AbortController();

  constructor(engine: Queens) {
    this.#engine = engine;
  }

  solve({ size, method, seed }: HugeRequest): Promise<void> {
    const how = method === 'formula' ? 'Placed by formula' : 'Placed at random';
    return this.#run(size, how, [], async (signal) =>
      method === 'formula'
        ? this.#engine.construct(size)
        : this.#engine.solve(size, { seed, signal }),
    );
  }

  async complete(handed: Read | undefined): Promise<void> {
    if (!handed) {
      return this.#say('Your board was too large to keep in the address. Open its text again.');
    }
    const { position, size } = handed;
    // A full board is checked once, when it is verified.
    if (Array.isArray(position)) return this.#run(size, READ, [], async () => position);
    const clash = clashIn(this.#engine, position);
    if (clash) return this.#say(`This is no solution. ${clash}`);
    const solution = this.#engine.solutionOf(position);
    const how = solution ? READ : `Completed from your ${counted(position.queens.length, 'queen')}`;
    return this.#run(
      size,
      how,
      position.blocked,
      async (signal) => solution ?? this.#engine.solve(position, { signal }),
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
      if (!this.#engine.isSolution(solution))
        return this.#say(`This is no solution. ${clashIn(this.#engine, solution)}`);
      const sentence = `${how === READ ? how : `${how} in ${time}`}, and verified: ${counted(size, 'queen')}, and none attacks another.`;
      this.state.value = { isBusy: false, sentence, solution, blocked };
    } catch (error) {
      if (!signal.aborted) this.#say(refusalOf(error));
    }
  }
}
