import type { Square, Step } from 'nqueens-wasm';
import { columnLabel, type Naming, rowLabel, squareName } from '../board/squares.ts';
import { counted, grouped } from '../ui/numbers.ts';
import type { Frame } from './run.ts';
import type { Settings } from './settings.ts';

function ending({ state }: Frame, { board }: Settings): string {
  const found = state.counts.solution;
  if (found > 0) return `The search is over: it found ${counted(found, 'solution')}.`;
  const isEmpty = board.queens.length + board.blocked.length === 0;
  return `There is no solution ${isEmpty ? `for ${board.size} queens` : 'on this board'}.`;
}

function happening(step: Step, frame: Frame, settings: Settings, naming: Naming): string {
  const { size } = settings.board;
  const name = (square: Square): string => squareName(square, size, naming);
  switch (step.type) {
    case 'try':
      return `Try ${name(step)}: can a queen go there?`;
    case 'conflict':
      if (step.line === 'blocked') return `No: ${name(step)} is blocked.`;
      return `No: the queen on ${name(step.by)} attacks ${name(step)} along the ${step.line}.`;
    case 'place':
      return `No queen attacks ${name(step)}, so place one there.`;
    case 'deadEnd':
      return step.row === undefined
        ? `Column ${columnLabel(step.col, naming)} has no squares left to try.`
        : `Row ${rowLabel(step.row, size, naming)} has no squares left to try.`;
    case 'remove':
      return `Backtrack: take the queen off ${name(step)}, and go on from there.`;
    case 'solution': {
      const number =
        settings.until === 'all' ? `Solution ${grouped(frame.state.counts.solution)}` : 'Solved';
      return `${number}: the board holds ${counted(size, 'queen')}, and none attacks another.`;
    }
  }
}

/** What has just happened, and why. */
export function sentenceFor(frame: Frame, settings: Settings, naming: Naming): string {
  const isOver = frame.state.outcome === 'exhausted';
  if (frame.step) {
    const sentence = happening(frame.step, frame, settings, naming);
    return isOver ? `${sentence} ${ending(frame, settings)}` : sentence;
  }
  if (isOver) return `A given queen is attacked or on a blocked square. ${ending(frame, settings)}`;
  const queens = counted(settings.board.size, 'queen');
  return `Press Play to watch the search place ${queens} so that none attacks another.`;
}
