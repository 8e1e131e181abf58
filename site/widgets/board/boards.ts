import type { Board, NormalBoard, Rules, Square } from 'nqueens-wasm';

/** The rules under which a size alone makes a board. */
export type SizedRules = Exclude<Rules, 'regions'>;

/** Franz Nauck's puzzle of 1850: queens on b4 and d5. */
export const NAUCK: NormalBoard = {
  size: 8,
  queens: [
    { row: 4, col: 1 },
    { row: 3, col: 3 },
  ],
  blocked: [],
};

export const rulesOf = (board: Board): Rules =>
  board.regions ? 'regions' : (board.rules ?? 'classic');

/** Nothing stands on it, whatever its rules. */
export const isEmptyBoard = ({ queens, blocked }: Board): boolean =>
  !queens?.length && !blocked?.length;

/** Empty and classic: the board that published counts are about. */
export const isPlainBoard = (board: Board): boolean =>
  isEmptyBoard(board) && rulesOf(board) === 'classic';

export const cleared = (board: Board): NormalBoard => ({ ...board, queens: [], blocked: [] });

/** The same squares under other rules. Regions cannot be chosen: a board comes with them. */
export function withRules(board: NormalBoard, rules: SizedRules): NormalBoard {
  const { rules: _rules, regions: _regions, colours: _colours, ...rest } = board;
  return rules === 'classic' ? rest : { ...rest, rules };
}

export const withColours = <Some extends { colours?: string[] }>(
  board: Some,
  colours: string[] | undefined,
): Some => (colours ? { ...board, colours } : board);

export const emptyBoard = (size: number, rules: SizedRules): NormalBoard =>
  withRules({ size, queens: [], blocked: [] }, rules);

/** Keeps the squares that still fit, under the same names. Regions fit no other size. */
export function resized(board: NormalBoard, size: number): NormalBoard {
  if (size === board.size) return board;
  const kept = (squares: Square[]): Square[] =>
    squares
      .map(({ row, col }) => ({ row: row + size - board.size, col }))
      .filter(({ row, col }) => row >= 0 && col < size);
  const ruled = board.regions ? withRules(board, 'classic') : board;
  return { ...ruled, size, queens: kept(board.queens), blocked: kept(board.blocked) };
}
