import type { Square } from 'nqueens-wasm';
import type { Table } from './table.ts';

/** For a key pressed on a square. The board itself takes the arrows, Enter and Space. */
export function onSquareKey(table: Table, square: Square, event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const { coach } = table;
  const erase = (): void => table.play([{ ...square, mark: 'none' }]);
  const actions: Record<string, (() => void) | undefined> = {
    q: () => table.press(square, 'queen'),
    x: () => table.press(square, 'cross'),
    delete: erase,
    backspace: erase,
    h: () => coach.nextHint(),
    // With nothing to put away, Escape is the page's.
    escape: coach.stage.peek() && (() => coach.dismiss()),
  };
  const action = actions[event.key.toLowerCase()];
  if (!action) return;
  event.preventDefault();
  action();
}

/** Undoes and redoes, unless the key is for a text field or a dialog, or has been used already. */
export function onHistoryKey(table: Table, event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return;
  const owner = (event.target as Element).closest?.('textarea, [type="text"], dialog');
  if (event.defaultPrevented || owner) return;
  event.preventDefault();
  if (key === 'z' && !event.shiftKey) table.undo();
  else table.redo();
}
