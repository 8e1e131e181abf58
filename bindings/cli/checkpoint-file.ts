import { existsSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import type { Checkpoint } from '../api/count.ts';
import { isRecord, refuse } from '../input/values.ts';
import { decode } from './input.ts';
import { causeOf, tell } from './output.ts';

const SAVE_EVERY_MS = 1000;

/** A file that always holds a whole checkpoint, whenever the process or the machine stops. */
export class CheckpointFile {
  readonly #path: string;
  #unsaved: Checkpoint | undefined;
  #dueAt = 0;
  #state: 'new' | 'saved' | 'failing' = 'new';

  constructor(path: string) {
    this.#path = path;
  }

  /** A file that is missing or empty starts a count. One that holds anything else is left alone. */
  read(): Checkpoint | undefined {
    if (!existsSync(this.#path)) return undefined;
    let stored: unknown;
    try {
      if (!statSync(this.#path).isFile()) throw new Error('it is not a plain file');
      const text = decode(readFileSync(this.#path));
      if (text === '') return undefined;
      stored = JSON.parse(text);
    } catch (error) {
      if (!(error instanceof SyntaxError))
        refuse(`${this.#path} could not be read: ${causeOf(error)}.`);
    }
    if (isRecord(stored) && stored.format === 'nqueens-count')
      return stored as unknown as Checkpoint;
    return refuse(
      `${this.#path} is not a checkpoint, or is damaged. Name another file, or delete it.`,
    );
  }

  offer(checkpoint: Checkpoint): void {
    this.#unsaved = checkpoint;
    if (performance.now() >= this.#dueAt) this.save();
  }

  /** Says whether the file is up to date. */
  save(): boolean {
    if (!this.#unsaved) return this.#state === 'saved';
    this.#dueAt = performance.now() + SAVE_EVERY_MS;
    const draft = `${this.#path}.nqueens-tmp`;
    try {
      writeFileSync(draft, `${JSON.stringify(this.#unsaved)}\n`, { flush: true });
      renameSync(draft, this.#path);
      [this.#state, this.#unsaved] = ['saved', undefined];
    } catch (error) {
      const message = `${this.#path} could not be written: ${causeOf(error)}.`;
      // A wrong path shows at once. A disk that fills up later must not cost hours of counting.
      if (this.#state === 'new') {
        this.#unsaved = undefined;
        refuse(message);
      }
      if (this.#state === 'saved') tell(`nqueens: ${message} The count goes on.`);
      this.#state = 'failing';
    }
    return this.#state === 'saved';
  }
}
