import { type Board, limits, type Queens } from 'nqueens-wasm';
import { counted } from '../../../bindings/teaching/index.ts';
import { publishedCount } from '../../counts/known.ts';
import type { CountTask } from '../../counts/records.ts';
import { rulesOf } from '../../widgets/board/boards.ts';

export const largestCount = (board: Board): number =>
  rulesOf(board) === 'classic' ? limits.count : limits.rules;

export function nameOf({ board, unique }: CountTask): string {
  const details = [
    rulesOf(board) !== 'classic' && rulesOf(board),
    unique && 'unique',
    board.queens?.length && counted(board.queens.length, 'given queen'),
    board.blocked?.length && `${board.blocked.length} blocked`,
  ];
  return [`${board.size} × ${board.size}`, ...details.filter(Boolean)].join(', ');
}

export function agreement(engine: Queens, task: CountTask, count: bigint): string {
  const published = publishedCount(engine, task);
  if (published === undefined) return '';
  return ` This ${published === count ? 'agrees with' : 'differs from'} the published figure.`;
}
