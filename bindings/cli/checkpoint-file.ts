import {
  lstatSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, isAbsolute, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import writeFileAtomic from 'write-file-atomic';
import type { Checkpoint } from '../module/api/count.ts';
import { isRecord, refuse } from '../module/input/values.ts';
import { decode } from './input.ts';
import { tryLock } from './lock.ts';
import { causeOf, Failure, tell } from './output.ts';

const SAVE_EVERY_MS = 1000;

/** Far above any checkpoint, so that a file named by mistake is not read whole. */
const MOST_BYTES = 2 ** 25;

/** The file that a path leads to through any links, whether or not it exists yet. */
function targetOf(path: string): string {
  if (statSync(path, { throwIfNoEntry: false })) return realpathSync.native(path);
  const folder = realpathSync.native(dirname(path));
  const entry = join(folder, basename(path));
  if (!lstatSync(entry, { throwIfNoEntry: false })?.isSymbolicLink()) return entry;
  const link = readlinkSync(entry);
  return targetOf(isAbsolute(link) ? link : `${folder}/${link}`);
}

/** A missing file reads as an empty one. */
export function textOf(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return '';
  if (!stats.isFile()) throw new Error('it is not a plain file');
  if (stats.size > MOST_BYTES) throw new Error('it is too large to be a checkpoint');
  return decode(readFileSync(path));
}

function checkpointIn(text: string): Checkpoint | undefined {
  try {
    const stored: unknown = JSON.parse(text);
    if (isRecord(stored) && stored.format === 'nqueens-count')
      return stored as unknown as Checkpoint;
  } catch {
    // Damage gets the same answer as another kind of file.
  }
  return undefined;
}

const notWritten = (name: string, error: unknown): Failure =>
  new Failure(`${name} could not be written: ${causeOf(error)}.`);

/** A file that always holds a whole checkpoint, whenever the process or the machine stops. */
export class CheckpointFile {
  readonly #name: string;
  readonly #path: string;
  /** What the file held when this process last read or wrote it. */
  #text: string;
  #latest: Checkpoint | undefined;
  #dueAt = 0;
  #state: 'untried' | 'working' | 'failing' = 'untried';

  /** A file that is missing or empty starts a count. One that holds anything else is left alone. */
  static async open(name: string): Promise<CheckpointFile> {
    let path: string;
    try {
      path = targetOf(name);
    } catch (error) {
      throw notWritten(name, error);
    }
    if (!(await tryLock(path))) {
      refuse(`${name} is in use by another count. Wait for it, or name another file.`);
    }
    return new CheckpointFile(name, path);
  }

  private constructor(name: string, path: string) {
    this.#name = name;
    this.#path = path;
    try {
      this.#text = textOf(path);
    } catch (error) {
      refuse(`${name} could not be read: ${causeOf(error)}.`);
    }
    if (this.#text !== '' && !this.stored) {
      refuse(`${name} is not a checkpoint, or is damaged. Name another file, or delete it.`);
    }
  }

  get stored(): Checkpoint | undefined {
    return checkpointIn(this.#text);
  }

  /** Saves now and then while there is work left. The last checkpoint waits for `save`. */
  offer(checkpoint: Checkpoint, isLast: boolean): void {
    this.#latest = checkpoint;
    if (isLast || performance.now() < this.#dueAt) return;
    const failure = this.save();
    if (!failure) return;
    // A wrong path shows at once. A disk that fills up later must not cost hours of counting.
    if (this.#state === 'untried') throw failure;
    if (this.#state === 'working') tell(`nqueens: ${failure.message} The count goes on.`);
    this.#state = 'failing';
  }

  /** Brings the file up to date, or gives the reason why it is not. */
  save(): Failure | undefined {
    if (!this.#latest || isDeepStrictEqual(this.#latest, this.stored)) return undefined;
    this.#dueAt = performance.now() + SAVE_EVERY_MS;
    const text = `${JSON.stringify(this.#latest)}\n`;
    try {
      // The lock does not reach the other machines that share a folder.
      if (![this.#text, ''].includes(textOf(this.#path))) {
        throw new Error('another process has changed it');
      }
      // The library's own write takes no notice when a disk has room for only part of the text.
      writeFileAtomic.sync(this.#path, '', {
        tmpfileCreated: (draft) => writeFileSync(draft, text),
      });
    } catch (error) {
      return notWritten(this.#name, error);
    }
    [this.#text, this.#state] = [text, 'working'];
    return undefined;
  }
}
