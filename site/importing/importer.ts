import { signal } from '@preact/signals';
import {
  type Marks,
  type NormalBoard,
  type ParseOptions,
  type Queens,
  QueensError,
} from 'nqueens-wasm';
import { inBackground } from '../background/background.ts';
import { JOBS } from '../background/jobs.ts';
import { type PackedBoards, pack, unpack } from '../background/packed-boards.ts';
import { textOf } from '../background/text.ts';
import { withColours } from '../widgets/board/boards.ts';
import { pictureIn } from './files.ts';
import type { Delivery } from './receive.ts';

/** A text box holding more than this makes the page crawl, and reading it would hold the page. */
const LONGEST_SHOWN = 100_000;

/** What the form calls the options that settle a text. */
export const OPTION_LABELS = {
  rules: 'Kind of board',
  base: 'Counted from',
  listOf: 'A list gives',
  size: 'Size of the text’s board',
} satisfies Record<keyof ParseOptions, string>;

/** A board may have millions of squares, so it stays packed until its size has been seen. */
export interface Read {
  boards: PackedBoards;
  index: number;
  size: number;
  /** The file's name. Text that was typed or pasted has none. */
  name: string;
  /** What had been played, in a picture. */
  marks?: Marks;
}

/** A picture's regions are numbered as `boardOf` numbers them, so its colours still fit. */
export function boardRead(engine: Queens, { boards, index }: Read): NormalBoard {
  const read = unpack(boards, index);
  return withColours(engine.boardOf(read), read.colours);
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

const about = (name: string, words: string): string =>
  name && !words.startsWith(`${name} `) ? `${name}: ${words}` : words;

/** Turns what is typed, pasted, dropped or opened into boards. */
export class Importer {
  /** What the text box shows. */
  readonly text = signal('');
  readonly options = signal<ParseOptions>({});
  readonly state = signal<Imported>({ phase: 'idle' });
  readonly #engine: Queens;
  readonly #onRead: (read: Read) => void;
  /** A long file stays a file, so that only a worker has to hold its text. */
  #longText: string | File = '';
  #name = '';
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
  take(given: Delivery): Promise<void> {
    const name = typeof given === 'string' ? '' : given.name;
    return this.#attempt(async (signal) => {
      const picture = typeof given === 'string' ? undefined : await pictureIn(given);
      const source = picture ? '' : given;
      const isLong = (typeof source === 'string' ? source.length : source.size) > LONGEST_SHOWN;
      const text = isLong ? '' : await textOf(source);
      signal.throwIfAborted();
      this.#name = name;
      this.#longText = isLong ? source : '';
      this.text.value = text;
      this.options.value = {};
      if (!picture) return this.#parse(signal);
      const { marks, ...board } = picture;
      this.#boards = pack([board]);
      this.#show(0, { picture: given as File, marks });
    }, name);
  }

  /** Puts other text in the box. What was said of the last no longer holds. */
  edit(text: string): void {
    this.stop();
    this.text.value = text;
    this.#longText = '';
    this.#name = '';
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

  /** Gives up any reading, and forgets how the last one went. */
  stop(): void {
    this.#reading.abort();
    this.state.value = { phase: 'idle' };
  }

  async #parse(signal: AbortSignal): Promise<void> {
    const source = this.text.value || this.#longText;
    const input = { source, options: this.options.value };
    const boards = await (typeof source === 'string' && source.length <= LONGEST_SHOWN
      ? JOBS.parseAll(this.#engine, input)
      : inBackground(this.#engine, 'parseAll', input, signal));
    signal.throwIfAborted();
    this.#boards = boards;
    this.#show(0);
  }

  #show(index: number, { picture, marks }: { picture?: File; marks?: Marks } = {}): void {
    const boards = this.#boards;
    const head = boards?.heads[index];
    if (!boards || !head) return;
    const reading = about(this.#name, head.reading);
    this.state.value = { phase: 'read', reading, index, count: boards.heads.length, picture };
    this.#onRead({ boards, index, size: head.size, name: this.#name, marks });
  }

  async #attempt(work: (signal: AbortSignal) => Promise<void>, name = this.#name): Promise<void> {
    this.#reading.abort();
    this.#reading = new AbortController();
    const { signal } = this.#reading;
    this.state.value = { phase: 'reading' };
    try {
      await work(signal);
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof QueensError)) throw error;
      this.state.value = { phase: 'refused', message: about(name, wordsFor(error)) };
    }
  }
}
