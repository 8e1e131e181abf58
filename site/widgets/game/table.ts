import { batch, computed, signal } from '@preact/signals';
import { chessName, type Grade, type NormalBoard, type Queens, type Square } from 'nqueens-wasm';
import type { Change, Game, GameState } from 'nqueens-wasm/game';
import { attackedSquares, isAmong } from '../../../bindings/teaching/index.ts';
import { decodeBoard } from '../board/codec.ts';
import { changesBetween, markOn } from './changes.ts';
import { Coach } from './coach.ts';
import type { Keeper } from './keeper.ts';
import {
  type Forfeit,
  type GameRecord,
  gameOf,
  isFreePlay,
  isUnfinished,
  standingIn,
  unranked,
} from './record.ts';
import { changesSentence, openingSentence, solvedPhrases, standingSentence } from './sentences.ts';
import { type GameSettings, newSettings } from './settings.ts';
import { Stopwatch } from './stopwatch.ts';

export type Tool = 'queen' | 'cross';

/** Two taps this close together are one gesture. */
export const DOUBLE_TAP_MS = 600;

interface TableOptions {
  settings?: GameSettings;
  /** In milliseconds. */
  now?(): number;
}

/** A puzzle is being worked on as soon as it is seen. An empty board is not. */
const isUnderWay = (game: GameRecord): boolean =>
  isFreePlay(game) ? isUnfinished(game) : !game.hasWon;

/** One open game. The module's game makes each move, which is then timed, told and kept here. */
export class Table {
  readonly engine: Queens;
  readonly settings: GameSettings;
  readonly board: NormalBoard;
  readonly grade: Grade;
  readonly coach: Coach = new Coach(this);
  readonly #keeper: Keeper;
  readonly #now: () => number;
  readonly #stopwatch: Stopwatch;
  readonly #isZoomed = signal(false);
  #isWatched = false;
  /** Where the last move at this table was made. */
  latestSquare: Square | undefined;
  /** The square that the last tap marked, and the position with that mark. */
  #firstTap: { name: string; key: string; time: number } | undefined;
  /** What was last said, and of which position: a move from outside makes it stale. */
  readonly #remark = signal({ key: '', move: '', text: '' });

  /** What a tap makes on a board without regions. */
  readonly tool = signal<Tool>('queen');
  /** The clock waits until the rules are put away, or a move is made. */
  readonly isReading = signal(false);
  /** Whether the last move at this table won, as against a win that is only being looked at. */
  readonly hasJustWon = signal(false);
  readonly game = computed(() => this.#keeper.game.value);
  /** For reading only: a move is made on a game of its own, and then kept. */
  readonly played = computed(() => gameOf(this.engine, this.game.value));
  readonly state = computed(() => this.played.value.state);
  readonly isBlank = computed(() => changesBetween({}, this.state.value).length === 0);
  /** Changes only when the position does. */
  readonly key = computed(() =>
    JSON.stringify([this.state.value.queens, this.state.value.crosses]),
  );
  readonly standing = computed(() => standingIn(this.board, this.played.value));
  readonly solution = computed(() => this.engine.solutionOf(this.standing.value));
  readonly isSolved = computed(() => this.state.value.isWon);
  /** A hint and a win are about the whole board. */
  readonly showsZoom = computed(
    () => this.#isZoomed.value && !this.coach.stage.value && !this.isSolved.value,
  );

  /** The hint on show, or else the news. `move` tells what whoever sees the board has just seen. */
  readonly words = computed((): { move?: string; text: string } => {
    const game = this.game.value;
    const solution = this.solution.value;
    if (solution) {
      return {
        text: `${solvedPhrases(game).join(', ')}. ${this.#keeper.afterWin?.(solution) ?? ''}`.trim(),
      };
    }
    if (this.coach.stage.value) return { text: this.coach.stage.value.sentence };
    const remark = this.#remark.value;
    if (remark.key === this.key.value && remark.text) return remark;
    const text =
      this.isBlank.value || this.grade === 'none'
        ? openingSentence(game, this.grade, this.settings.queens.value === 'on')
        : standingSentence(this.engine, this.standing.value);
    return { text };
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

  say(text: string, move = ''): void {
    this.#remark.value = { key: this.key.peek(), move, text };
  }

  zoom(isIn: boolean): void {
    this.coach.dismiss();
    this.#isZoomed.value = isIn;
    this.say(
      isIn ? 'Drag with a finger to move the board. To swipe crosses, press and hold first.' : '',
    );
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
    const isPlaying = isUnderWay(game) && !this.isSolved.peek() && !this.isReading.peek();
    const isTimed = this.#isWatched && this.settings.timer.peek() === 'on';
    this.#stopwatch.run(isTimed && isPlaying, game.milliseconds);
  }

  unrank(forfeit: Forfeit): void {
    this.#save((game) => (game.hasWon ? game : unranked(game, forfeit)));
  }

  /** The game's own tap, unless the player has chosen what a tap makes. */
  tap(square: Square): void {
    const { board, settings } = this;
    if (!board.regions) this.press(square, this.tool.peek());
    else if (settings.queens.peek() === 'on') this.press(square, 'queen');
    else if (this.#takesMarks(square)) this.#tapAmongRegions(square);
  }

  /** Puts the tool's mark on a square, or takes it off. */
  press(square: Square, tool: Tool): void {
    if (!this.#takesMarks(square)) return;
    this.#play((game) => game.mark([square], markOn(square, game.state) === tool ? 'none' : tool));
  }

  /** One move, however many changes it has. */
  play(changes: readonly Change[]): void {
    this.#play((game) => game.play(changes));
  }

  undo(): void {
    this.#move(
      'Undone. ',
      (game) => game.undo(),
      (record) => (record.done >= record.timedFrom ? record : unranked(record, 'replay')),
    );
  }

  redo(): void {
    this.#move('Redone. ', (game) => game.redo());
  }

  /** Clears the board in one move. After a win, the clock starts again too. */
  restart(): void {
    const { hasWon, forfeits } = this.game.peek();
    batch(() => {
      this.#play((game) => game.play(changesBetween(game.state, {})));
      if (!hasWon && !forfeits.includes('played-on')) return;
      this.#save((record) => {
        const start = { timedFrom: record.done, milliseconds: 0, forfeits: [], hasWon: false };
        return isFreePlay(record)
          ? { ...record, ...start }
          : unranked({ ...record, ...start }, 'replay');
      });
    });
  }

  /** A double tap is one move, and leaves a queen on any square that had none. */
  #tapAmongRegions(square: Square): void {
    const name = chessName(square, this.board.size);
    const { name: lastName, key, time = -Infinity } = this.#firstTap ?? {};
    const isSecond =
      this.#now() - time < DOUBLE_TAP_MS && lastName === name && key === this.key.peek();
    if (!isSecond) {
      if (this.#isCrossedForThem(square)) this.press(square, 'queen');
      else this.#play((game) => game.tap(square));
    } else if (markOn(square, this.state.peek()) === 'cross') {
      this.#play((game) => {
        game.undo();
        game.mark([square], 'queen');
      });
    }
    this.#firstTap = isSecond ? undefined : { name, key: this.key.peek(), time: this.#now() };
  }

  #isCrossedForThem(square: Square): boolean {
    return this.showsAttacks && isAmong(square, attackedSquares(this.engine, this.standing.peek()));
  }

  /** Says why not, if it does not. */
  #takesMarks(square: Square): boolean {
    const { queens, blocked, size } = this.board;
    if (!isAmong(square, [...queens, ...blocked])) return true;
    const name = chessName(square, size);
    this.coach.dismiss();
    this.say(
      isAmong(square, queens) ? `The queen on ${name} is given, and stays.` : `${name} is blocked.`,
    );
    return false;
  }

  /** A new move takes the place of any that were undone, from before the clock started or not. */
  #play(move: (game: Game) => void): void {
    this.#move('', move, (record) => ({
      ...record,
      timedFrom: Math.min(record.timedFrom, record.done - 1),
    }));
  }

  /** The move is made on the latest record, which another tab may have changed. */
  #move(prefix: string, move: (game: Game) => void, amend = (record: GameRecord) => record): void {
    let before: GameState = this.state.peek();
    batch(() => {
      this.isReading.value = false;
      this.#save((record) => {
        const game = gameOf(this.engine, record);
        before = game.state;
        move(game);
        if (game.state === before) return record;
        const { moves, done } = game.toJSON();
        return this.#judged(amend({ ...record, moves, done }), game.state);
      });
      const changes = changesBetween(before, this.state.peek());
      if (changes.length === 0) return;
      this.latestSquare = changes.at(-1);
      this.coach.dismiss();
      const solution = this.solution.peek();
      this.hasJustWon.value = !!solution;
      if (solution) this.#keeper.onWin?.(solution);
      else {
        const standing = standingSentence(this.engine, this.standing.peek(), changes);
        this.say(standing, `${prefix}${changesSentence(changes, before, this.board.size)} `);
      }
    });
  }

  /** A puzzle stays won. Where there is more to find, playing on is a game in progress again. */
  #judged(game: GameRecord, { isWon }: GameState): GameRecord {
    if (isWon) return { ...game, hasWon: true };
    if (!game.hasWon || this.grade !== 'several') return game;
    return unranked({ ...game, hasWon: false }, 'played-on');
  }

  #timed(game: GameRecord): GameRecord {
    const milliseconds = this.#stopwatch.reading(game.milliseconds);
    return game.hasWon || milliseconds === game.milliseconds ? game : { ...game, milliseconds };
  }

  #save(change: (game: GameRecord) => GameRecord): void {
    this.#keeper.change((latest) => {
      const game = change(this.#timed(latest));
      const isUntimed = this.#isWatched && this.settings.timer.peek() === 'off';
      return isUntimed && (isUnderWay(game) || isUnderWay(latest)) ? unranked(game, 'timer') : game;
    });
    this.runClock();
  }
}
