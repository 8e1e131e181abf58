import type { Attack, Square, Step, Trace, TraceState } from 'nqueens-wasm';
import type { Ray } from 'nqueens-wasm/words';
import {
  counted,
  howAttacked,
  isAmong,
  lineName,
  lineNoun,
  lineOf,
  listed,
  rayOf,
  type SearchLine,
  squareName,
  squaresOn,
} from '../../../../bindings/teaching/index.ts';
import { range } from '../../../ui/numbers.ts';
import type { ListedSearch, Wording } from '../search.ts';

const MOST_NAMED = 6;

/** Why one square is an answer, or is none. */
export interface Reason {
  text: string;
  rays?: Ray[];
}

/** The part of a search that questions are taken from. */
export interface Episode {
  search: ListedSearch;
  trace: Trace;
  start: number;
  /** The step that led to `start`, and those after it. */
  steps: (Step | undefined)[];
  wording(): Wording;
}

/** A place in a search, with the steps to come, and the words that all kinds of question share. */
export class Moment {
  readonly search: ListedSearch;
  readonly index: number;
  readonly step: Step | undefined;
  readonly #episode: Episode;
  #state: TraceState | undefined;

  constructor(episode: Episode, index: number) {
    this.#episode = episode;
    this.search = episode.search;
    this.index = index;
    this.step = this.ahead(0);
  }

  /** Most moments are passed over for their steps alone, so it is fetched only on demand. */
  get state(): TraceState {
    this.#state ??= this.#episode.trace.seek(this.index);
    return this.#state;
  }

  /** "row" or "column". */
  get noun(): string {
    return lineNoun(this.search.order);
  }

  ahead(steps: number): Step | undefined {
    return this.#episode.steps[this.index - this.#episode.start + steps];
  }

  /** How many of the next steps are of these types. */
  runOf(...types: Step['type'][]): number {
    let length = 0;
    while (types.includes(this.ahead(length + 1)?.type as Step['type'])) length++;
    return length;
  }

  lineOf(square: Square): SearchLine {
    return lineOf(square, this.search.order);
  }

  /** The number of a square's line. */
  levelOf({ row, col }: Square): number {
    return this.search.order === 'rows' ? row : col;
  }

  /** In the order in which they are tried. */
  squaresOf(line: SearchLine): Square[] {
    const all = range(0, this.search.board.size - 1).map((at) => ({
      row: line.row ?? at,
      col: line.col ?? at,
    }));
    return squaresOn(line, all);
  }

  /** The queen of a square's line. */
  queenBeside(square: Square): Square | undefined {
    return squaresOn(this.lineOf(square), this.state.queens)[0];
  }

  /** By the queens of other lines, the earliest first. */
  attacksOn(square: Square, queens = this.state.queens): Attack[] {
    return this.search.attacksOn(square, queens);
  }

  isBlocked(square: Square): boolean {
    return isAmong(square, this.search.board.blocked);
  }

  isGiven(square: Square): boolean {
    return isAmong(square, this.search.board.queens);
  }

  name(square: Square): string {
    return squareName(square, this.search.board.size, this.#episode.wording().naming);
  }

  names(squares: Square[]): string {
    if (squares.length > MOST_NAMED) return counted(squares.length, 'square');
    return listed(squares.map((square) => this.name(square)));
  }

  /** Of a line, or of the line that a square is on. */
  lineName(line: SearchLine): string {
    const own =
      line.row === undefined || line.col === undefined ? line : this.lineOf(line as Square);
    return lineName(own, this.search.board.size, this.#episode.wording().naming);
  }

  /** Why a queen does not attack a square. */
  peaceBetween(queen: Square, square: Square): string {
    const rows = counted(Math.abs(queen.row - square.row), 'row');
    const columns = counted(Math.abs(queen.col - square.col), 'column');
    const why = this.search.board.regions ? 'in another region' : 'on no line of hers';
    return `The queen on ${this.name(queen)} does not attack ${this.name(square)}, which is ${rows} and ${columns} away, ${why}.`;
  }

  attackReason(attack: Attack): Reason {
    const ray = rayOf(attack);
    const text = `The queen on ${this.name(ray.from)} attacks ${this.name(ray.to)} ${howAttacked(ray, 'the')}.`;
    return { text, rays: [ray] };
  }
}
