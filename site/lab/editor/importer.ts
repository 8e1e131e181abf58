import { signal } from '@preact/signals';
import type { ParsedBoard, ParseOptions } from 'nqueens-wasm';
import { engine, refusalOf } from '../../shell/engine.ts';
import { breathe, inSlices } from '../../ui/slices.ts';
import { handOver, LARGEST_SIZE as LARGEST_HUGE } from '../huge/huge.ts';
import { readList } from '../huge/list-file.ts';
import { LARGEST_SIZE } from './editor.ts';

/** The longest text that `parse` takes, in UTF-16. */
const MOST_BYTES = 2 ** 28 + 2;
/** A text box holding more than this makes the page crawl. */
const LONGEST_SHOWN = 100_000;

export type Imported =
  | { phase: 'idle' | 'reading' }
  | { phase: 'refused'; message: string }
  | { phase: 'read'; boards: ParsedBoard[]; index: number };

/** Turns typed, pasted and opened text into boards. */
export class Importer {
  /** What the text box shows. */
  readonly text = signal('');
  readonly options = signal<ParseOptions>({});
  readonly state = signal<Imported>({ phase: 'idle' });
  readonly isOpen = signal(false);
  readonly #onBoard: (board: ParsedBoard) => void;
  #longText = '';
  #reading = new AbortController();

  constructor(onBoard: (board: ParsedBoard) => void) {
    this.#onBoard = onBoard;
  }

  /** Reads a new text, to which the choices made for the last one do not apply. */
  take(text: string): void {
    this.stop();
    this.#longText = text.length > LONGEST_SHOWN ? text : '';
    this.text.value = this.#longText ? '' : text;
    this.options.value = {};
    this.isOpen.value = true;
    if (this.#longText) void this.#readLong();
    else this.read();
  }

  stop(): void {
    this.#reading.abort();
  }

  async #readLong(): Promise<void> {
    this.#reading = new AbortController();
    const { signal } = this.#reading;
    this.state.value = { phase: 'reading' };
    await breathe();
    const position = await inSlices(readList(this.#longText), signal);
    if (!position || position.length > LARGEST_HUGE) return this.read();
    const reading = 'Read as a list: the column of each row, counted from 0.';
    handOver({ position, size: position.length, reading });
  }

  async open(file: File): Promise<void> {
    this.isOpen.value = true;
    if (file.size > MOST_BYTES) return this.#refuse(`${file.name} has more than 128 MB of text.`);
    this.state.value = { phase: 'reading' };
    await breathe();
    // Unlike file.text(), a FileReader heeds the byte-order mark of a UTF-16 file from Windows.
    const reader = new FileReader();
    reader.onload = () => this.take(reader.result as string);
    reader.onerror = () => this.#refuse(`${file.name} could not be read.`);
    reader.readAsText(file);
  }

  read(): void {
    try {
      this.choose(engine.parseAll(this.text.value || this.#longText, this.options.value), 0);
    } catch (error) {
      this.#refuse(refusalOf(error).replace('set base to 0 or 1', 'choose under “Counted from”'));
    }
  }

  choose(boards: ParsedBoard[], index: number): void {
    this.state.value = { phase: 'read', boards, index };
    const board = boards[index] as ParsedBoard;
    if (board.size <= LARGEST_SIZE) this.#onBoard(board);
    else handOver({ position: board, size: board.size, reading: board.reading });
  }

  #refuse(message: string): void {
    this.state.value = { phase: 'refused', message };
  }
}
