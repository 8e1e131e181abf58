import { batch, signal } from '@preact/signals';
import type { Queens } from 'nqueens-wasm';
import { ParamReader } from '../shell/params.ts';
import { refusalOf } from '../widgets/engine.ts';
import type { Exhibit, Fire } from './exhibit.ts';
import { openGame } from './views/game.tsx';
import { openPosition } from './views/position.tsx';
import { openSearch } from './views/search.tsx';

const VIEWS = { watch: openSearch, play: openGame, board: openPosition };
const VIEW_NAMES = Object.keys(VIEWS) as (keyof typeof VIEWS)[];
const THEMES = ['auto', 'light', 'dark'] as const;

/** As a list of squares may have any number of faults, only the first few are told. */
const MOST_MESSAGES = 3;

/** The state of one element, with no DOM in it: what its attributes describe, and its messages. */
export class Showcase {
  readonly exhibit = signal<Exhibit | undefined>(undefined);
  readonly messages = signal<string[]>([]);
  readonly theme = signal<(typeof THEMES)[number]>('auto');
  readonly #fire: Fire;
  /** Whether opening the view gave a message. */
  #hasFaults = false;

  constructor(fire: Fire) {
    this.#fire = fire;
  }

  /** The step on show, if a search is. */
  get step(): number | undefined {
    return this.exhibit.peek()?.player?.playback.index;
  }

  readonly notify = (text: string): void => {
    const others = this.messages.peek().filter((other) => other !== text);
    this.messages.value = [text, ...others].slice(0, MOST_MESSAGES);
  };

  /** Follows the attributes. A change of theme or of step alone keeps what the viewer has done. */
  follow(engine: Queens, params: URLSearchParams, changed: ReadonlySet<string>): void {
    const shown = this.exhibit.peek();
    const faults: string[] = [];
    const reader = new ParamReader(params, (text) => faults.push(text));
    this.theme.value = reader.word('theme', THEMES);
    const step = changed.has('step') ? reader.number('step', 0, Number.MAX_SAFE_INTEGER, -1) : 0;
    const isSlight = [...changed].every((name) => name === 'theme' || name === 'step');
    // Only reading everything again shows which faults are left.
    const isSound = !this.#hasFaults && faults.length === 0 && step >= 0;
    const before = this.step;
    if (shown && isSlight && isSound && (!changed.has('step') || this.#moveTo(step))) return;
    this.#open(engine, params);
    const state = this.exhibit.peek()?.player?.playback.run.frame.peek().state;
    if (state && shown && (!isSlight || this.step !== before)) this.#fire('step', state);
  }

  /** Says whether the open view can take the step. An exercise has to be set afresh for a new one. */
  #moveTo(step: number): boolean {
    const player = this.exhibit.peek()?.player;
    this.messages.value = [];
    // A page that mirrors the step hands back what it was told, which must not stop the playing.
    if (!player || step === player.playback.index) return true;
    const quiz = player.quiz.peek();
    if (quiz) return step >= quiz.state.exercise.start && step < player.playback.index;
    player.goToStep(step);
    return true;
  }

  #open(engine: Queens, params: URLSearchParams): void {
    const { notify } = this;
    batch(() => {
      this.messages.value = [];
      const reader = new ParamReader(params, notify);
      reader.word('theme', THEMES);
      const open = VIEWS[reader.word('view', VIEW_NAMES)];
      try {
        this.exhibit.value = open({ engine, params, notify, fire: this.#fire });
      } catch (error) {
        this.exhibit.value = undefined;
        notify(refusalOf(error));
      }
      this.#hasFaults = this.messages.peek().length > 0;
    });
  }
}
