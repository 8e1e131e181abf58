import { batch, computed, signal } from '@preact/signals';
import type { NormalBoard } from 'nqueens-wasm';
import { engine } from '../shell/engine.ts';
import { preference } from '../shell/storage.ts';
import { boardOf, type Game, idOf, isClue, isUnfinished, positionOf, withMove } from './game.ts';
import {
  type Change,
  type CROSS,
  changesBetween,
  marksOf,
  NOTHING,
  type Position,
  type QUEEN,
} from './moves.ts';
import { savedGame, withGame } from './progress.ts';
import { changesSentence, openingSentence, standingSentence } from './sentences.ts';
import { Stopwatch } from './stopwatch.ts';
import { progress, refresh, update } from './store.ts';
import { winSentence, withWin } from './win.ts';

export type Tool = typeof QUEEN | typeof CROSS;

export const timer = preference('play-timer', ['on', 'off']);
export const shading = preference('play-shading', ['off', 'on']);

/** The board with the player's queens after the given ones. */
export function standingIn(game: Game, position = positionOf(game)): NormalBoard {
  const board = boardOf(game);
  return { ...board, queens: [...board.queens, ...marksOf(position, game.size).queens] };
}

/** A puzzle is being worked on as soon as it is seen. An empty board is not. */
const isUnderWay = (game: Game): boolean =>
  game.mode === 'classic' ? isUnfinished(game) : !game.hasWon;

/** One open game. Every move goes through here, to be timed, judged and saved. */
export class Table {
  readonly #opened: Game;
  readonly #stopwatch = new Stopwatch();
  #isWatched = false;
  /** What was last said, and of which position: another tab's move makes it stale. */
  readonly #remark = signal({ key: '', text: '' });

  readonly game = computed(() => savedGame(progress.value, idOf(this.#opened)) ?? this.#opened);
  readonly position = computed(() => positionOf(this.game.value));
  /** Changes only when the position does. */
  readonly key = computed(() => String([...this.position.value]));
  readonly standing = computed(() => standingIn(this.game.value, this.position.value));
  readonly isSolved = computed(() => engine.isSolution(this.standing.value));

  readonly sentence = computed(() => {
    const game = this.game.value;
    if (this.isSolved.value) return winSentence(progress.value, game, this.standing.value);
    if (this.#remark.value.key === this.key.value && this.#remark.value.text) {
      return this.#remark.value.text;
    }
    return game.done === 0 ? openingSentence(game) : standingSentence(this.standing.value);
  });

  constructor(game: Game) {
    this.#opened = game;
    this.#save((latest) => latest);
  }

  get milliseconds(): number {
    return this.game.value.milliseconds + this.#stopwatch.elapsed;
  }

  say(text: string): void {
    this.#remark.value = { key: this.key.peek(), text };
  }

  /** The clock runs only while the game is on the screen. */
  setWatched(isWatched: boolean): void {
    this.#isWatched = isWatched;
    const elapsed = this.#stopwatch.take();
    if (elapsed > 0) {
      // In place, as leaving a game must not make it the most recent one.
      const timed = (game: Game): Game =>
        idOf(game) === idOf(this.#opened) && !game.hasWon
          ? { ...game, milliseconds: game.milliseconds + elapsed }
          : game;
      update((latest) => ({ ...latest, games: latest.games.map(timed) }));
    }
    if (isWatched && timer.peek() === 'off' && isUnderWay(this.game.peek())) this.unrank();
    this.#runClock();
  }

  /** Takes in what another tab has done. */
  catchUp(): void {
    refresh();
    this.#runClock();
  }

  /** After help, or play with the timer off, the game sets no best time. */
  unrank(): void {
    this.#save((game) => (game.hasWon ? game : { ...game, isRanked: false }));
  }

  /** Puts the tool's mark on a square, or takes it off. */
  press(name: string, tool: Tool): void {
    refresh();
    const game = this.game.peek();
    if (isClue(game, name)) {
      this.say(
        game.given.includes(name)
          ? `The queen on ${name} is given, and stays.`
          : `${name} is blocked.`,
      );
    } else {
      this.play([`${this.position.peek().get(name) === tool ? NOTHING : tool}${name}`]);
    }
  }

  /** One move, however many changes it has. */
  play(changes: readonly Change[]): void {
    this.#move('', (game, position) =>
      withMove(
        game,
        changes.filter((change) => (position.get(change.slice(1)) ?? NOTHING) !== change[0]),
      ),
    );
  }

  undo(): void {
    this.#move('Undone. ', (game) => {
      if (game.done === 0) return game;
      const isRanked = game.isRanked && game.done > game.timedFrom;
      return { ...game, done: game.done - 1, isRanked };
    });
  }

  redo(): void {
    this.#move('Redone. ', (game) =>
      game.done < game.moves.length ? { ...game, done: game.done + 1 } : game,
    );
  }

  /** Clears the board in one move. After a win, the clock starts again too. */
  restart(): void {
    this.#move('', (game, position) => {
      const cleared = withMove(game, changesBetween(position, new Map()));
      if (!game.hasWon) return cleared;
      // A puzzle's only solution is known by now.
      const isRanked = game.mode === 'classic';
      return { ...cleared, timedFrom: cleared.done, milliseconds: 0, hasWon: false, isRanked };
    });
  }

  #move(prefix: string, change: (game: Game, position: Position) => Game): void {
    refresh();
    const before = this.position.peek();
    batch(() => {
      this.#save((game) => change(game, before));
      const changes = changesBetween(before, this.position.peek());
      if (changes.length === 0) return;
      if (this.isSolved.peek()) this.#win();
      else {
        const standing = standingSentence(this.standing.peek());
        this.say(`${prefix}${changesSentence(changes, before)} ${standing}`);
      }
    });
  }

  #win(): void {
    // Only the first win of a round is timed: the clock has stood still since.
    this.#save((game) => ({ ...game, hasWon: true, isRanked: game.isRanked && !game.hasWon }));
    update((latest) => withWin(latest, this.game.peek(), this.standing.peek()));
  }

  #save(change: (game: Game) => Game): void {
    const elapsed = this.#stopwatch.take();
    update((latest) => {
      const game = savedGame(latest, idOf(this.#opened)) ?? this.#opened;
      const changed = change({ ...game, milliseconds: game.milliseconds + elapsed });
      const isUntimed = timer.peek() === 'off' && isUnderWay(changed);
      return withGame(latest, isUntimed ? { ...changed, isRanked: false } : changed);
    });
    this.#runClock();
  }

  #runClock(): void {
    const isPlaying = isUnderWay(this.game.peek()) && !this.isSolved.peek();
    this.#stopwatch.run(this.#isWatched && timer.peek() === 'on' && isPlaying);
  }
}
