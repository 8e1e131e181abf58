import { batch, computed, signal } from '@preact/signals';
import type { Grade, NormalBoard, Queens } from 'nqueens-wasm';
import { chessName } from 'nqueens-wasm';
import { attackedSquares } from '../board/attacks.ts';
import { decodeBoard } from '../board/codec.ts';
import { Coach } from './coach.ts';
import {
  type Forfeit,
  type Game,
  isClue,
  isFreePlay,
  isUnfinished,
  positionOf,
  standingIn,
  unranked,
  withMove,
} from './game.ts';
import type { Keeper } from './keeper.ts';
import { type Change, CROSS, changesBetween, NOTHING, type Placed, QUEEN } from './moves.ts';
import { changesSentence, openingSentence, standingSentence, timeSentence } from './sentences.ts';
import { newSettings, type Settings } from './settings.ts';
import { Stopwatch } from './stopwatch.ts';

export type Tool = typeof QUEEN | typeof CROSS;

/** Two taps this close together are one gesture. */
export const DOUBLE_TAP_MS = 600;

interface TableOptions {
  settings?: Settings;
  /** In milliseconds. */
  now?(): number;
}

/** A puzzle is being worked on as soon as it is seen. An empty board is not. */
const isUnderWay = (game: Game): boolean => (isFreePlay(game) ? isUnfinished(game) : !game.hasWon);

/** One open game, under any rules. Every move goes through here, to be timed, judged and kept. */
export class Table {
  readonly engine: Queens;
  readonly settings: Settings;
  readonly board: NormalBoard;
  readonly grade: Grade;
  readonly coach = new Coach(this);
  readonly #keeper: Keeper;
  readonly #now: () => number;
  readonly #stopwatch: Stopwatch;
  #isWatched = false;
  #tappedAt = -Infinity;
  /** What was last said, and of which position: a move from outside makes it stale. */
  readonly #remark = signal({ key: '', text: '' });

  /** What a tap makes on a board without regions. */
  readonly tool = signal<Tool>(QUEEN);
  readonly game = computed(() => this.#keeper.game.value);
  readonly position = computed(() => positionOf(this.game.value));
  /** Changes only when the position does. */
  readonly key = computed(() => String([...this.position.value]));
  readonly standing = computed(() => standingIn(this.game.value, this.position.value));
  readonly solution = computed(() => this.engine.solutionOf(this.standing.value));
  readonly isSolved = computed(() => this.solution.value !== null);

  /** The hint on show, or else the news. */
  readonly sentence = computed(() => {
    const game = this.game.value;
    const solution = this.solution.value;
    if (solution) {
      const time = timeSentence(game, this.#keeper.isBest?.());
      return `${time} ${this.#keeper.afterWin?.(solution) ?? ''}`.trim();
    }
    if (this.coach.stage.value) return this.coach.stage.value.sentence;
    const { key, text } = this.#remark.value;
    if (key === this.key.value && text) return text;
    return this.position.value.size === 0 || this.grade === 'none'
      ? openingSentence(game, this.grade, this.settings.queens.value === 'on')
      : standingSentence(this.engine, this.standing.value);
  });

  constructor(engine: Queens, keeper: Keeper, options: TableOptions = {}) {
    const { settings = newSettings(), now = () => performance.now() } = options;
    this.engine = engine;
    this.settings = settings;
    this.#keeper = keeper;
    this.#now = now;
    this.#stopwatch = new Stopwatch(now);
    this.board = decodeBoard(keeper.game.peek());
    this.grade = engine.grade(this.board);
  }

  get milliseconds(): number {
    return this.#timed(this.game.value).milliseconds;
  }

  /** Whether the player has asked to see which squares are attacked. */
  get showsAttacks(): boolean {
    return this.settings[this.board.regions ? 'crosses' : 'shading'].value === 'on';
  }

  say(text: string): void {
    this.#remark.value = { key: this.key.peek(), text };
  }

  /** The clock runs only while the game is on the screen. */
  setWatched(isWatched: boolean): void {
    this.#isWatched = isWatched;
    this.saveTime();
  }

  saveTime(): void {
    this.#save((game) => game);
  }

  /** Starts or stops the clock to suit the game, which may have been changed from outside. */
  runClock(): void {
    const game = this.game.peek();
    const isPlaying = isUnderWay(game) && !this.isSolved.peek();
    const isTimed = this.#isWatched && this.settings.timer.peek() === 'on';
    this.#stopwatch.run(isTimed && isPlaying, game.milliseconds);
  }

  unrank(forfeit: Forfeit): void {
    this.#save((game) => (game.hasWon ? game : unranked(game, forfeit)));
  }

  /** Among regions, where most marks are crosses, taps go round: a cross, a queen, nothing. */
  tap(name: string): void {
    if (!this.board.regions) this.press(name, this.tool.peek());
    else if (this.settings.queens.peek() === 'on' || this.#looksMarked(name)) {
      const isSecondTap = this.#now() - this.#tappedAt < DOUBLE_TAP_MS;
      this.#mark(name, QUEEN, isSecondTap ? `${CROSS}${name}` : undefined);
    } else {
      this.#mark(name, CROSS);
      this.#tappedAt = this.#now();
    }
  }

  /** Puts the tool's mark on a square, or takes it off. */
  press(name: string, tool: Tool): void {
    this.#mark(name, tool);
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
      const undone = { ...game, done: game.done - 1 };
      return game.done > game.timedFrom ? undone : unranked(undone, 'replay');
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
      if (!game.hasWon && !game.forfeits.includes('played-on')) return cleared;
      const start = { timedFrom: cleared.done, milliseconds: 0, forfeits: [], hasWon: false };
      const again = { ...cleared, ...start };
      return isFreePlay(game) ? again : unranked(again, 'replay');
    });
  }

  #looksMarked(name: string): boolean {
    if (this.position.peek().has(name)) return true;
    const crossedForThem = this.showsAttacks
      ? attackedSquares(this.engine, this.standing.peek())
      : [];
    return crossedForThem.some((square) => chessName(square, this.board.size) === name);
  }

  /** If the last move was `firstHalf`, this takes its place. */
  #mark(name: string, tool: Tool, firstHalf?: Change): void {
    if (isClue(this.game.peek(), name)) {
      const isGiven = this.game.peek().given.includes(name);
      this.coach.dismiss();
      this.say(isGiven ? `The queen on ${name} is given, and stays.` : `${name} is blocked.`);
      return;
    }
    this.#move('', (game, position) => {
      const isSecondHalf = firstHalf !== undefined && game.moves[game.done - 1] === firstHalf;
      const before = isSecondHalf ? { ...game, done: game.done - 1 } : game;
      return withMove(before, [`${position.get(name) === tool ? NOTHING : tool}${name}`]);
    });
  }

  #move(prefix: string, change: (game: Game, position: Placed) => Game): void {
    let before: Placed = new Map();
    batch(() => {
      this.#save((game) => {
        before = positionOf(game);
        const changed = change(game, before);
        return changed === game ? game : this.#judged(changed);
      });
      const changes = changesBetween(before, this.position.peek());
      if (changes.length === 0) return;
      this.coach.dismiss();
      const solution = this.solution.peek();
      if (solution) this.#keeper.onWin?.(solution);
      else {
        const standing = standingSentence(this.engine, this.standing.peek(), changes);
        this.say(`${prefix}${changesSentence(changes, before)} ${standing}`);
      }
    });
  }

  /** A puzzle stays won. Where there is more to find, playing on is a game in progress again. */
  #judged(game: Game): Game {
    if (this.engine.isSolution(standingIn(game))) return { ...game, hasWon: true };
    if (!game.hasWon || this.grade !== 'several') return game;
    return unranked({ ...game, hasWon: false }, 'played-on');
  }

  #timed(game: Game): Game {
    const milliseconds = this.#stopwatch.reading(game.milliseconds);
    return game.hasWon || milliseconds === game.milliseconds ? game : { ...game, milliseconds };
  }

  #save(change: (game: Game) => Game): void {
    this.#keeper.change((latest) => {
      const game = change(this.#timed(latest));
      const isUntimed = this.#isWatched && this.settings.timer.peek() === 'off';
      return isUntimed && (isUnderWay(game) || isUnderWay(latest)) ? unranked(game, 'timer') : game;
    });
    this.runClock();
  }
}
