import type { Board, NormalBoard, Square } from '../module/api/board.ts';
import { limits } from '../module/api/limits.ts';
import type { Queens } from '../module/api/queens.ts';
import { readProblem, readSquare, readSquares } from '../module/input/boards.ts';
import { oneOf } from '../module/input/values.ts';
import { indexOf } from '../words/squares.ts';
import { type History, MARKS, readSave, saveOf } from './moves.ts';
import type { Change, Game, GameState, Mark } from './types.ts';

/** The player's marks by their squares' places in reading order, the oldest first. */
type Position = Map<number, Change>;

const AFTER_TAP: Record<Mark, Mark> = { none: 'queen', cross: 'queen', queen: 'none' };
/** Among regions, most marks are crosses. */
const AFTER_TAP_IN_REGIONS: Record<Mark, Mark> = { ...AFTER_TAP, none: 'cross' };

function stateOf(
  queens: Queens,
  board: NormalBoard,
  position: Position,
  history: History,
): GameState {
  const squaresWith = (wanted: Mark): Square[] =>
    [...position.values()].flatMap(({ row, col, mark }) => (mark === wanted ? { row, col } : []));
  const own = squaresWith('queen');
  const standing = { ...board, queens: [...board.queens, ...own] };
  return {
    queens: own,
    crosses: squaresWith('cross'),
    conflicts: [...queens.conflicts(standing)],
    isWon: queens.isSolution(standing),
    canUndo: history.done > 0,
    canRedo: history.done < history.moves.length,
  };
}

/**
 * A game under any rules, on a board up to size 64. `saved` is what `JSON.stringify(game)` stored,
 * parsed again. With `null` or nothing, the game is new.
 *
 * @example
 * const game = createGame(queens, { size: 4 });
 * game.tap({ row: 0, col: 1 });
 * game.state.queens; // [{ row: 0, col: 1 }]
 */
export function createGame(queens: Queens, problem: Board, saved?: unknown): Game {
  const { size } = readProblem(problem, { call: 'createGame', size: limits.game });
  const board = queens.boardOf(problem);
  const clues = new Set([...board.queens, ...board.blocked].map((it) => indexOf(it, size)));
  const listeners = new Set<{ listener: () => void }>();
  const position: Position = new Map();
  let history: History = { moves: [], done: 0 };
  let state: GameState;

  const markOn = (square: Square): Mark => position.get(indexOf(square, size))?.mark ?? 'none';

  function apply(change: Change): void {
    const place = indexOf(change, size);
    position.delete(place);
    if (change.mark !== 'none' && !clues.has(place)) position.set(place, change);
  }

  function goTo(next: History): void {
    history = next;
    position.clear();
    for (const move of history.moves.slice(0, history.done)) move.forEach(apply);
    state = stateOf(queens, board, position, history);
    for (const { listener } of [...listeners]) listener();
  }

  function play(changes: readonly Change[]): void {
    readSquares(changes ?? null, 'changes', size);
    // Of two changes to a square, the later one counts.
    const latest = new Map<number, Change>();
    for (const { row, col, mark } of changes) {
      latest.set(indexOf({ row, col }, size), { row, col, mark: oneOf(mark, 'mark', MARKS) });
    }
    const move = [...latest].flatMap(([place, change]) =>
      clues.has(place) || markOn(change) === change.mark ? [] : change,
    );
    if (move.length === 0) return;
    const moves = [...history.moves.slice(0, history.done), move];
    goTo({ moves, done: moves.length });
  }

  const isOurs = (other: unknown): boolean =>
    JSON.stringify(queens.boardOf(other as Board)) === JSON.stringify(board);
  goTo(saved === undefined || saved === null ? history : readSave(saved, size, isOurs));

  return {
    get state() {
      return state;
    },
    play,
    mark(squares, mark) {
      readSquares(squares ?? null, 'squares', size);
      oneOf(mark, 'mark', MARKS);
      play(squares.map(({ row, col }) => ({ row, col, mark })));
    },
    tap(tapped) {
      const square = readSquare(tapped, 'square', size);
      play([
        { ...square, mark: (board.regions ? AFTER_TAP_IN_REGIONS : AFTER_TAP)[markOn(square)] },
      ]);
    },
    undo() {
      if (history.done > 0) goTo({ ...history, done: history.done - 1 });
    },
    redo() {
      if (history.done < history.moves.length) goTo({ ...history, done: history.done + 1 });
    },
    subscribe(listener) {
      const subscription = { listener };
      listeners.add(subscription);
      return () => void listeners.delete(subscription);
    },
    toJSON: () => saveOf(queens.boardOf(board), history),
  };
}
