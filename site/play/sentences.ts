import type { NormalBoard } from 'nqueens-wasm';
import { engine } from '../shell/engine.ts';
import { counted } from '../ui/numbers.ts';
import { capitalised } from '../ui/words.ts';
import { chessName } from '../widgets/board/squares.ts';
import { dayName } from './daily.ts';
import type { Game } from './game.ts';
import { type Change, CROSS, type Position, QUEEN } from './moves.ts';

export function clockText(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const padded = (value: number): string => String(value % 60).padStart(2, '0');
  const hoursAndMinutes = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes)}`;
  return `${hoursAndMinutes}:${padded(seconds)}`;
}

export function titleOf({ mode, size, grade, date }: Game): string {
  const name = date ? `daily for ${dayName(date)}` : mode;
  return capitalised([name, `${size} × ${size}`, grade].filter(Boolean).join(', '));
}

export function openingSentence({ mode, grade }: Game): string {
  if (mode === 'classic') return 'Tap a square to place a queen. Tap her again to lift her.';
  const clues = 'Given queens stay, and blocked squares stay empty.';
  return grade ? `${clues} There is one solution, and it needs no guessing.` : clues;
}

export function changesSentence(changes: readonly Change[], before: Position): string {
  const names = changes.map((change) => change.slice(1));
  const count = (mark: string): number => changes.filter((change) => change[0] === mark).length;
  const lifted = names.filter((name) => before.get(name) === QUEEN);
  if (changes.length === 1) {
    if (count(QUEEN)) return `Queen on ${names}.`;
    if (count(CROSS)) return `Crossed out ${names}.`;
    return lifted.length > 0 ? `Lifted the queen from ${names}.` : `Erased the cross on ${names}.`;
  }
  if (changes.length === 2 && lifted.length === 1 && count(QUEEN) === 1) {
    return `Moved the queen from ${lifted} to ${names.find((name) => name !== lifted[0])}.`;
  }
  if (count(CROSS) === changes.length) return `Crossed out ${changes.length} squares.`;
  return `${count(QUEEN) + count(CROSS) > 0 ? 'Changed' : 'Cleared'} ${changes.length} squares.`;
}

/** How a board that is not solved stands. */
export function standingSentence(board: NormalBoard): string {
  const { size } = board;
  const [first, ...others] = engine.conflicts(board);
  if (first) {
    const more = others.length > 0 ? ` There are ${others.length + 1} clashes.` : '';
    return `${chessName(first.a, size)} and ${chessName(first.b, size)} share a ${first.line}.${more}`;
  }
  const toGo = `${counted(size - board.queens.length, 'queen')} to go`;
  return engine.steps(board).state.free.length > 0 ? `${toGo}.` : `${toGo}, but no square is safe.`;
}
