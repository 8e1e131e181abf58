import { computed, type ReadonlySignal, signal } from '@preact/signals';
import {
  chessName,
  type Grade,
  type Marks,
  type NormalBoard,
  type Queens,
  type Solution,
  type Square,
} from 'nqueens-wasm';
import type { Change, GameState } from 'nqueens-wasm/game';
import { type Explanation, explain, type Stage } from 'nqueens-wasm/words';
import { listed, squaresOf } from '../../../bindings/teaching/index.ts';
import { regionNamesFor } from '../board/regions.ts';
import { type Forfeit, type GameRecord, isFreePlay } from './record.ts';
import { NO_SOLUTION } from './sentences.ts';
import type { GameSettings } from './settings.ts';

/** What a coach needs of the table that it stands at. */
interface Coached {
  engine: Queens;
  board: NormalBoard;
  grade: Grade;
  settings: GameSettings;
  game: ReadonlySignal<GameRecord>;
  state: ReadonlySignal<GameState>;
  standing: ReadonlySignal<NormalBoard>;
  key: ReadonlySignal<string>;
  play(changes: readonly Change[]): void;
  say(text: string): void;
  unrank(forfeit: Forfeit): void;
}

/** What is said, and what is drawn over the game. */
export interface Display extends Stage {
  /** Queens to show in place of the player's marks. */
  solution?: Square[];
}

/** First where to look, and then why. A number is a link of a long chain, between the two. */
type Step = 'where' | number | 'why';

interface Shown {
  /** The position that it is about. */
  key: string;
  /** How far its hint has been told. */
  step?: Step;
  solution?: Display;
}

/** A solution that keeps the player's queens if it can, and where a second one differs. */
async function solutionOn(table: Coached, signal: AbortSignal): Promise<Display> {
  const { engine, board, standing, grade, game } = table;
  const names = (squares: Square[]): string =>
    listed(squares.map((square) => chessName(square, board.size)));
  const kept = await engine.solve(standing.peek(), { signal });
  const first = kept ?? ((await engine.solve(board, { signal })) as Solution);
  const solution = squaresOf(first);
  const showsRival = grade === 'several' && !isFreePlay(game.peek());
  const rival = showsRival && (await engine.solve(board, { otherThan: first, signal }));
  if (!rival) {
    const subject = grade === 'several' ? 'One solution' : 'The solution';
    return {
      sentence: `${subject} has queens on ${names(solution)}.`,
      squares: solution,
      solution,
    };
  }
  const moved = solution.filter(({ row, col }) => rival[row] !== col);
  const ghosts = squaresOf(rival).filter(({ row, col }) => first[row] !== col);
  const squares = [...moved, ...ghosts];
  return {
    sentence: `This is one of several solutions. Another has queens on ${names(ghosts)} in place of ${names(moved)}.`,
    squares,
    solution,
    ghosts,
    spots: squares.map((square) => ({ ...square, look: 'trying' })),
  };
}

/** The help that a table's player asks for. The reasoning is the engine's. */
export class Coach {
  readonly #table: Coached;
  readonly #asked = signal<Shown | undefined>(undefined);
  #solving = new AbortController();

  readonly #shown = computed(() =>
    this.#asked.value?.key === this.#table.key.value ? this.#asked.value : undefined,
  );
  readonly #explanation = computed((): Explanation | null => {
    const { engine, board, state, settings } = this.#table;
    const regionNames = regionNamesFor(settings.letters.value === 'on');
    return explain(engine, board, state.value, { regionNames });
  });
  readonly step = computed(() => this.#shown.value?.step);
  readonly isShowingSolution = computed(() => this.#shown.value?.solution !== undefined);
  /** What is said and drawn in place of the plain game. */
  readonly stage = computed((): Display | undefined => {
    const { step, solution } = this.#shown.value ?? {};
    if (step === undefined) return solution;
    const explanation = this.#explanation.value;
    return typeof step === 'number' ? explanation?.links[step] : explanation?.[step];
  });

  constructor(table: Coached) {
    this.#table = table;
  }

  dismiss(): void {
    this.#solving.abort();
    this.#asked.value = undefined;
  }

  /** Gives a hint, then its reason, and then makes the move. */
  nextHint(): void {
    const step = this.step.peek();
    const explanation = step !== undefined && this.#explanation.peek();
    if (!explanation) {
      this.giveHint('where');
    } else if (step === 'why') {
      const { squares, mark } = explanation.move;
      this.#table.play(squares.map((square) => ({ ...square, mark })));
    } else {
      const link = step === 'where' ? 0 : step + 1;
      this.#show({ step: link < explanation.links.length ? link : 'why' });
    }
  }

  giveHint(step: 'where' | 'why'): void {
    if (this.#canHelp('hint')) this.#show({ step });
  }

  check(): void {
    if (!this.#canHelp('check')) return;
    const { engine, board, state } = this.#table;
    const isSound = (marks: Marks): boolean =>
      engine.hint(board, marks, { several: true })?.type !== 'mistake';
    if (isSound(state.peek())) this.#table.say('Yes, this can still be finished.');
    else if (isSound({ queens: state.peek().queens })) {
      this.#table.say('Yes, but only by using a square that you have crossed out.');
    } else this.#table.say('No. At least one of your queens has to move.');
  }

  /** Shows it in place of the player's marks, which stay as they are. */
  async showSolution(): Promise<void> {
    if (!this.#canHelp('solution')) return;
    this.#solving = new AbortController();
    const { signal } = this.#solving;
    try {
      this.#show({ solution: await solutionOn(this.#table, signal) });
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  #canHelp(kind: 'hint' | 'check' | 'solution'): boolean {
    const table = this.#table;
    this.dismiss();
    if (table.state.peek().isWon) return false;
    if (table.grade === 'none') table.say(NO_SOLUTION);
    else table.unrank(kind);
    return table.grade !== 'none';
  }

  #show(shown: Omit<Shown, 'key'>): void {
    this.#asked.value = { key: this.#table.key.peek(), ...shown };
  }
}
