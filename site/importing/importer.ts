import { signal } from '@preact/signals';
import {
  type Marks,
  type NormalBoard,
  type ParseOptions,
  type Queens,
  QueensError,
  type Solution,
} from 'nqueens-wasm';
import { inBackground } from '../background/background.ts';
import { JOBS } from '../background/jobs.ts';
import { columnsAt, type PackedBoards, unpack } from '../background/packed-boards.ts';
import { contentOf } from './files.ts';
import type { Given } from './receive.ts';

/** A text box holding more than this makes the page crawl, and reading it would hold the page. */
const LONGEST_SHOWN = 100_000;

/** What the form calls the options that settle a text. */
export const OPTION_LABELS = {
  rules: 'Kind of board',
  base: 'Counted from',
  listOf: 'A list gives',
  size: 'Size of the text’s board',
} satisfies Record<keyof ParseOptions, string>;

export interface Read {
  position: NormalBoard | Solution;
  size: number;
  reading: string;
  /** What had been played, in a picture. */
  marks?: Marks;
}

export type Imported =
  | { phase: 'idle' | 'reading' }
  | { phase: 'refused'; message: string }
  /** One of the `count` boards that there were. */
  | { phase: 'read'; reading: string; index: number; count: number; picture?: File };

function wordsFor({ code, message, option, line, reason }: QueensError): string {
  const label = OPTION_LABELS[option as keyof ParseOptions];
  if (!label || !reason || code === 'too-large') return message;
  return `${line ? `Line ${line}: ` : ''}${reason} You can choose under “${label}”.`;
}

/** Turns what is typed, pasted, dropped or opened into boards. */
export class Importer {
  /** What the text box shows. */
  readonly text = signal('');
  readonly options = signal<ParseOptions>({});
  readonly state = signal<Imported>({ phase: 'idle' });
  readonly #engine: Queens;
  readonly #onRead: (read: Read) => void;
  #longText = '';
  #boards: PackedBoards | undefined;
  #reading = new AbortController();

  /** `onRead` may refuse a board, by throwing a QueensError. */
  constructor(engine: Queens, onRead: (read: Read) => void) {
    this.#engine = engine;
    this.#onRead = onRead;
  }

  get hasText(): boolean {
    return this.text.value !== '' || this.#longText !== '';
  }

  /** Reads something new, to which the choices made for the last text do not apply. */
  take(given: Given): Promise<void> {
    return this.#attempt(async (signal) => {
      const content = typeof given === 'string' ? given : await contentOf(given);
      signal.throwIfAborted();
      const text = typeof content === 'string' ? content : '';
      this.#longText = text.length > LONGEST_SHOWN ? text : '';
      this.text.value = this.#longText ? '' : text;
      this.options.value = {};
      if (typeof content === 'string') return this.#parse(signal);
      const { size, reading, marks } = content;
      this.state.value = { phase: 'read', reading, index: 0, count: 1, picture: given as File };
      this.#onRead({ position: content, size, reading, marks });
    });
  }

  read(): Promise<void> {
    return this.#attempt((signal) => this.#parse(signal));
  }

  /** Reads the text again, with these choices. */
  settle(changes: ParseOptions): Promise<void> {
    this.options.value = { ...this.options.value, ...changes };
    return this.read();
  }

  /** Goes to another of the text's boards. */
  choose(index: number): Promise<void> {
    return this.#attempt(async () => this.#show(index));
  }

  stop(): void {
    this.#reading.abort();
  }

  async #parse(signal: AbortSignal): Promise<void> {
    const input = { text: this.text.value || this.#longText, options: this.options.value };
    this.#boards =
      input.text.length > LONGEST_SHOWN
        ? await inBackground(this.#engine, 'parseAll', input, signal)
        : JOBS.parseAll(this.#engine, input);
    this.#show(0);
  }

  #show(index: number): void {
    const boards = this.#boards;
    const head = boards?.heads[index];
    if (!boards || !head) return;
    const { size, reading } = head;
    this.state.value = { phase: 'read', reading, index, count: boards.heads.length };
    this.#onRead({ position: columnsAt(boards, index) ?? unpack(boards, index), size, reading });
  }

  async #attempt(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.stop();
    this.#reading = new AbortController();
    const { signal } = this.#reading;
    this.state.value = { phase: 'reading' };
    try {
      await work(signal);
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof QueensError)) throw error;
      this.state.value = { phase: 'refused', message: wordsFor(error) };
    }
  }
}
