import { signal } from '@preact/signals';
import { type Params, writeAddress } from '../shell/address.ts';
import { ParamReader } from '../shell/params.ts';
import { notify } from '../ui/notify.ts';
import { counted, grouped } from '../ui/numbers.ts';
import { resized } from '../widgets/board/boards.ts';
import { STRIDES } from './goal.ts';
import type { Method } from './methods.ts';
import { Player, SPEEDS } from './player.ts';
import { largestSize, readSettings, type Settings, settingsParams } from './settings.ts';

/** The words of the address's `panels`. */
export const PANEL_NAMES = [
  'sentence',
  'code',
  'tree',
  'conflicts',
  'free',
  'stack',
  'counters',
  'solutions',
  'method',
] as const;

export type PanelName = (typeof PANEL_NAMES)[number];

const ONLY_FOR: Partial<Record<PanelName, (method: Method) => boolean>> = {
  tree: (method) => !method.isLocal,
  conflicts: (method) => method.isLocal,
  free: (method) => method.looksAhead,
};

/** All that the address holds: the searches, the step and the open panels. */
export class Lesson {
  readonly player: Player;
  readonly isPresenting = signal(false);
  readonly isListingKeys = signal(false);
  readonly #panels;

  constructor(params: URLSearchParams) {
    const reader = new ParamReader(params);
    const panels = reader.words('panels', [...PANEL_NAMES, 'none'], 'sentence');
    this.#panels = signal(panels.filter((name) => name !== 'none'));
    this.player = new Player(readSettings(reader));
    const solution = reader.number('solution', 1, Number.MAX_SAFE_INTEGER, 0);
    if (solution > 0) this.goToSolution(solution);
    else this.goToStep(reader.number('step', 0, Number.MAX_SAFE_INTEGER, 0));
    const speed = reader.number('play', 1, SPEEDS.at(-1) as number, 0);
    if (speed > 0 && !this.player.isAtEnd.value) {
      this.player.speed.value = SPEEDS.find((notch) => notch >= speed) as number;
      this.player.play(1);
    }
  }

  get settings(): Settings {
    return this.player.run.settings;
  }

  get params(): Params {
    const panels = this.#panels.value.join('.') || 'none';
    return {
      ...settingsParams(this.settings),
      panels: panels === 'sentence' ? undefined : panels,
      step: this.player.index || undefined,
    };
  }

  /** Whether a panel has anything to say about the method on show. */
  offers(name: PanelName): boolean {
    return ONLY_FOR[name]?.(this.settings.method) ?? true;
  }

  shows(name: PanelName): boolean {
    return this.offers(name) && this.#panels.value.includes(name);
  }

  toggle(name: PanelName): void {
    const open = this.#panels.value;
    this.#panels.value = PANEL_NAMES.filter((other) => open.includes(other) !== (other === name));
  }

  /** Starts a new search, as a stop for the Back button. */
  change(changes: Partial<Settings>): void {
    const settings = { ...this.settings, ...changes };
    const size = largestSize(settings);
    if (settings.board.size > size) {
      notify(`This method takes boards up to ${size} by ${size}, so the board is now that size.`);
      settings.board = resized(settings.board, size);
    }
    this.bookmark();
    const { panels } = this.params;
    writeAddress('watch', { ...settingsParams(settings), panels }, 'push');
    this.player.change(settings);
  }

  bookmark(): void {
    writeAddress('watch', this.params, 'replace');
  }

  goToStep(index: number): void {
    const { player } = this;
    const onMissed = (): void => {
      if (player.index >= index) return;
      notify(`This search ends at step ${grouped(player.index)}, before step ${grouped(index)}.`);
    };
    player.seek({ amount: index, onMissed });
  }

  goToSolution(number: number): void {
    const { run } = this.player;
    const onMissed = (): void => {
      const found = counted(run.frontier.value.counts.solution, 'solution');
      notify(`This search ends after ${found}, so it has no solution ${grouped(number)}.`);
    };
    this.player.seek({ types: STRIDES.solution, amount: number, onMissed });
  }
}
