import {
  chessName,
  type Grade,
  type Line,
  type Marks,
  type NormalBoard,
  type Queens,
  type Rules,
} from 'nqueens-wasm';
import type { Change, Mark } from 'nqueens-wasm/game';
import {
  attackedSquares,
  counted,
  isAmong,
  squaresOutside,
} from '../../../bindings/teaching/index.ts';
import { type Forfeit, type GameRecord, isFreePlay, type Playthrough } from './record.ts';

export const NO_SOLUTION = 'This board has no solution, wherever the queens go.';

export const RULE_SENTENCES: Record<Rules, string> = {
  classic: 'No two may share a row, column or diagonal.',
  torus: 'No two may share a row, column or diagonal, and diagonals wrap round the edges.',
  superqueens: "No two may share a row, column or diagonal, or be a knight's move apart.",
  regions: 'One per row, column and region. No\u00a0touching.',
};

export const CLASHES: Record<Line, string> = {
  row: 'share a row',
  column: 'share a column',
  diagonal: 'share a diagonal',
  knight: "are a knight's move apart",
  region: 'share a region',
  touching: 'touch at a corner',
};

const FORFEITED: Record<Forfeit, string> = {
  hint: 'you took a hint',
  check: 'you asked whether it could be finished',
  solution: 'you saw the solution',
  watch: 'you watched the computer finish it',
  sent: 'you sent the board to another view',
  timer: 'the timer was off',
  replay: 'you had solved it before',
  'played-on': 'you played on from a solution',
  elsewhere: 'the board came from elsewhere',
  unknown: 'it had help, was not timed or came in a link',
};

export function clockText(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const padded = (value: number): string => String(value % 60).padStart(2, '0');
  const hoursAndMinutes = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes)}`;
  return `${hoursAndMinutes}:${padded(seconds)}`;
}

export const forfeitReason = (forfeit: Forfeit): string => FORFEITED[forfeit];

/** With these, the clock does not show how long the game took. */
const UNTIMED: Forfeit[] = ['timer', 'played-on', 'unknown'];

const HELP: [Forfeit, string][] = [
  ['solution', 'after seeing the solution'],
  ['watch', 'after watching the computer'],
  ['sent', 'after a look in another view'],
  ['hint', 'with hints'],
  ['check', 'with a check'],
];

/** "Solved in 1:23", and then "with hints" if there is more to say. */
export function solvedPhrases(win: Partial<Playthrough>): string[] {
  const { forfeits = ['unknown'], milliseconds = 0 } = win;
  // Undo can bring a win back, with the clock of the game that followed it.
  if (forfeits.includes('replay')) return ['Solved again'];
  const time = UNTIMED.some((it) => forfeits.includes(it)) ? '' : ` in ${clockText(milliseconds)}`;
  const [, ...help] = HELP.find(([forfeit]) => forfeits.includes(forfeit)) ?? [];
  return [`Solved${time}`, ...help];
}

/** Whether a sentence names a square, a row or a column, and so needs the board's coordinates. */
export const namesPlaces = (sentence: string): boolean =>
  /\b([a-z]\d+|(row|column)s? (\d+|[a-z]))\b/i.test(sentence);

/** Whether it speaks of a puzzle's own marks, and so needs the legend. */
export const namesClues = (sentence: string): boolean => /\b(given|blocked)\b/i.test(sentence);

function promiseOf(grade: Grade): string {
  if (grade === 'several') return 'This board has several solutions, and any of them will do.';
  if (grade === 'expert') return 'There is one solution, and it may take some trial and error.';
  return 'There is one solution, and it needs no guessing.';
}

export function openingSentence(game: GameRecord, grade: Grade, isQueenFirst: boolean): string {
  if (grade === 'none') return NO_SOLUTION;
  const placing = 'Tap a square to place a queen. Tap her again to lift her.';
  if (isFreePlay(game)) return placing;
  if (!game.regions)
    return `Given queens stay, and blocked squares stay empty. ${promiseOf(grade)}`;
  const tapping = 'Tap a square once to cross it out, and twice for a queen.';
  return `${isQueenFirst ? placing : tapping} ${promiseOf(grade)}`;
}

export function changesSentence(changes: readonly Change[], before: Marks, size: number): string {
  const nameOf = (change: Change): string => chessName(change, size);
  const names = changes.map(nameOf);
  const count = (mark: Mark): number => changes.filter((change) => change.mark === mark).length;
  const lifted = changes.filter((change) => isAmong(change, before.queens)).map(nameOf);
  if (changes.length === 1) {
    if (count('queen')) return `Queen on ${names}.`;
    if (count('cross')) return `Crossed out ${names}.`;
    return lifted.length > 0 ? `Lifted the queen from ${names}.` : `Erased the cross on ${names}.`;
  }
  if (changes.length === 2 && lifted.length === 1 && count('queen') === 1) {
    return `Moved the queen from ${lifted} to ${names.find((name) => name !== lifted[0])}.`;
  }
  if (count('cross') === changes.length) return `Crossed out ${changes.length} squares.`;
  return `${count('queen') + count('cross') > 0 ? 'Changed' : 'Cleared'} ${changes.length} squares.`;
}

/** How a board that is not solved stands. A clash that `changes` made comes before older ones. */
export function standingSentence(
  engine: Queens,
  board: NormalBoard,
  changes: readonly Change[] = [],
): string {
  const { size, queens, blocked } = board;
  const clashes = [...engine.conflicts(board)];
  const placed = changes.filter(({ mark }) => mark === 'queen');
  const clash = clashes.find(({ a, b }) => isAmong(a, placed) || isAmong(b, placed)) ?? clashes[0];
  if (clash) {
    const more = clashes.length > 1 ? ` There are ${clashes.length} clashes.` : '';
    const names = [clash.a, clash.b].map((square) => chessName(square, size));
    return `${names.join(' and ')} ${CLASHES[clash.line]}.${more}`;
  }
  const toGo = `${counted(size - queens.length, 'queen')} to go`;
  const safe = squaresOutside(size, queens, blocked, attackedSquares(engine, board));
  return safe.length > 0 ? `${toGo}.` : `${toGo}, but no square is safe.`;
}
