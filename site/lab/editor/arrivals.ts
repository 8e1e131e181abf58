import { signal } from '@preact/signals';
import { limits, type NormalBoard, type Queens } from 'nqueens-wasm';
import type { Read } from '../../importing/importer.ts';
import { linkTo } from '../../shell/address.ts';
import { rulesOf, withRules } from '../../widgets/board/boards.ts';

/** Above this, a board is a huge one, and is drawn on a canvas. */
export const LARGEST_SIZE = 64;

/** The address of the latest board, so that a visit to another tab does not lose it. */
export const editorLink = signal(linkTo('lab'));

/** Most notations say nothing of rules, so a position takes those that were chosen in the editor. */
export function underChosenRules(
  engine: Queens,
  { position }: Read,
  inView: NormalBoard,
): NormalBoard {
  const board = engine.boardOf(position);
  const rules = rulesOf(inView);
  const isOpen = rulesOf(board) === 'classic' && board.size <= limits.rules;
  return isOpen && rules !== 'regions' ? withRules(board, rules) : board;
}
