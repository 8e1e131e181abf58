import type { NormalBoard, Notation, Queens } from 'nqueens-wasm';
import { refusalOf } from '../../widgets/engine.ts';

const OF_REGIONS: [Notation, string][] = [
  ['regions', 'Letters'],
  ['puzzlink', 'puzz.link address'],
];

const OF_QUEENS: [Notation, string][] = [
  ['grid', 'Grid'],
  ['algebraic', 'Chess squares'],
  ['list', 'List of columns'],
  ['digits', 'Digits'],
  ['fen', 'FEN'],
];

const OF_ALL: [Notation, string][] = [
  ['json', 'JSON'],
  ['svg', 'SVG'],
];

/** The first that can hold the board is the one to open with. */
export const notationsFor = (board: NormalBoard): [Notation, string][] => [
  ...(board.regions ? OF_REGIONS : []),
  ...OF_QUEENS,
  ...OF_ALL,
];

/** A solution is worth copying even in a notation that has no sign for the rest of its board. */
export function written(
  engine: Queens,
  board: NormalBoard,
  notation: Notation,
): { text: string; refusal?: string } {
  try {
    return { text: engine.format(board, notation) };
  } catch (error) {
    const refusal = refusalOf(error);
    const solution = engine.solutionOf(board);
    const isWhole = board.blocked.length === 0 && !board.rules;
    if (!solution || isWhole) return { text: '', refusal };
    const isOfRegions = board.regions && OF_REGIONS.some(([name]) => name === notation);
    const part = isOfRegions ? { ...board, queens: [] } : engine.boardOf(solution);
    return written(engine, part, notation);
  }
}
