import { signal } from '@preact/signals';
import type { ParsedBoard, ParseOptions } from 'nqueens-wasm';
import { engine } from '../../shell/engine.ts';
import { breathe, refusalOf } from '../tasks.ts';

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

  constructor(onBoard: (board: ParsedBoard) => void) {
    this.#onBoard = onBoard;
  }

  /** Reads a new text, to which the choices made for the last one do not apply. */
  take(text: string): void {
    this.#longText = text.length > LONGEST_SHOWN ? text : '';
    this.text.value = this.#longText ? '' : text;
    this.options.value = {};
    this.isOpen.value = true;
    this.read();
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
    this.#onBoard(boards[index] as ParsedBoard);
  }

  #refuse(message: string): void {
    this.state.value = { phase: 'refused', message };
  }
}
