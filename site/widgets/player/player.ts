import { batch, type Signal, signal } from '@preact/signals';
import type { Queens, Square } from 'nqueens-wasm';
import type { Language } from '../../listings/index.ts';
import { counted, grouped } from '../../ui/numbers.ts';
import { resized } from '../board/boards.ts';
import { isSameSquare, type Naming } from '../board/squares.ts';
import { STRIDES } from './goal.ts';
import { largestSize, type SearchMethod } from './methods.ts';
import type { Wording } from './narrators.ts';
import { PANEL_NAMES, type PanelName, suits } from './panels/names.ts';
import { Playback } from './playback.ts';
import { Search } from './search.ts';
import { DEFAULTS, type Settings } from './settings.ts';

/** What a player is given by whatever holds it. */
export interface PlayerHost {
  /** Shows the viewer a message. */
  notify(text: string): void;
  /** A new search is about to replace the one on show. */
  beforeChange?(next: Settings): void;
  /** The viewer's tastes, where the host keeps them. */
  naming?: Signal<Naming>;
  language?: Signal<Language>;
  letters?: Signal<'off' | 'on'>;
}

/** The state of one player: its searches, the step on show and the open panels. */
export class Player {
  readonly engine: Queens;
  readonly playback: Playback;
  readonly panels = signal<PanelName[]>(['sentence']);
  readonly isListingKeys = signal(false);
  readonly naming: Signal<Naming>;
  readonly language: Signal<Language>;
  readonly letters: Signal<'off' | 'on'>;
  readonly #settings: Signal<Settings>;
  readonly #host: PlayerHost;

  constructor(
    engine: Queens,
    settings: Partial<Settings> & Pick<Settings, 'board'>,
    host: PlayerHost,
  ) {
    this.engine = engine;
    this.naming = host.naming ?? signal('chess');
    this.language = host.language ?? signal('Python');
    this.letters = host.letters ?? signal('off');
    this.#host = host;
    this.#settings = signal({ ...DEFAULTS, ...settings });
    this.playback = new Playback(this.#searches());
  }

  get settings(): Settings {
    return this.#settings.value;
  }

  /** The method, and then its rival. */
  get methods(): SearchMethod[] {
    return this.playback.runs.value.map((run) => run.search.method);
  }

  get wording(): Wording {
    return { naming: this.naming.value, hasLetters: this.letters.value === 'on' };
  }

  /** Whether a panel has anything to say about the method on show. */
  offers(name: PanelName): boolean {
    return suits(name, this.playback.run.search.method);
  }

  shows(name: PanelName): boolean {
    return this.offers(name) && this.panels.value.includes(name);
  }

  toggle(name: PanelName): void {
    const open = this.panels.value;
    this.panels.value = PANEL_NAMES.filter((other) => open.includes(other) !== (other === name));
  }

  /** Starts a new search. */
  change(changes: Partial<Settings>): void {
    const settings = { ...this.settings, ...changes };
    const size = largestSize(this.engine, settings);
    if (settings.board.size > size) {
      const limited = changes.board ? 'These rules take' : 'This method takes';
      this.#host.notify(
        `${limited} boards up to ${size} by ${size}, so the board is now that size.`,
      );
      settings.board = resized(settings.board, size);
    }
    this.#host.beforeChange?.(settings);
    batch(() => {
      this.#settings.value = settings;
      this.playback.change(this.#searches());
    });
  }

  /** A square goes from empty to a queen, to blocked, and to empty again. */
  cycle(square: Square): void {
    const { board } = this.settings;
    const others = (squares: Square[]): Square[] =>
      squares.filter((other) => !isSameSquare(other, square));
    const queens = others(board.queens);
    const blocked = others(board.blocked);
    if (queens.length < board.queens.length) blocked.push(square);
    else if (blocked.length === board.blocked.length) queens.push(square);
    this.change({ board: { ...board, queens, blocked } });
  }

  goToStep(index: number): void {
    const { playback } = this;
    const onMissed = (): void => {
      if (playback.index >= index) return;
      const end = grouped(playback.index);
      this.#host.notify(`This search ends at step ${end}, before step ${grouped(index)}.`);
    };
    playback.seek({ amount: index, onMissed });
  }

  goToSolution(number: number): void {
    const { run } = this.playback;
    const onMissed = (): void => {
      const found = counted(run.frontier.value.counts.solution, 'solution');
      this.#host.notify(
        `This search ends after ${found}, so it has no solution ${grouped(number)}.`,
      );
    };
    this.playback.seek({ types: STRIDES.solution, amount: number, onMissed });
  }

  #searches(): Search[] {
    const { settings } = this;
    return [settings.algorithm, settings.rival].flatMap((algorithm) =>
      algorithm ? new Search(this.engine, { ...settings, algorithm }) : [],
    );
  }
}
