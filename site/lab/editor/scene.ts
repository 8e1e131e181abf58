import type { NormalBoard, Queens } from 'nqueens-wasm';
import { attackedSquares, counted, grouped, squaresOf } from '../../../bindings/teaching/index.ts';
import { isEmptyBoard, rulesOf } from '../../widgets/board/boards.ts';
import { type Clashes, sceneWithClashes } from '../../widgets/board/clashes.ts';
import { RULE_SETS } from '../../widgets/board/rule-sets.ts';
import { type Piece, type Scene, sceneOf } from '../../widgets/board/scene.ts';
import type { StepperState } from './stepper.ts';

export function editorScene(
  engine: Queens,
  board: NormalBoard,
  { solution }: StepperState,
  clashes: Clashes,
): Scene {
  if (solution) {
    const givenRows = new Set(board.queens.map(({ row }) => row));
    const queens = squaresOf(solution).map(
      (queen): Piece =>
        givenRows.has(queen.row)
          ? { ...queen, isGiven: true }
          : { ...queen, look: 'solved', id: queen.row },
    );
    return { ...sceneOf(board), queens };
  }
  const attacked = board.queens.length < board.size ? attackedSquares(engine, board) : [];
  return { ...sceneWithClashes(board, clashes, () => ({ isGiven: true })), attacked };
}

function aboutSearch({ phase, count }: StepperState): string {
  if (phase === 'found') return `Solution ${grouped(count)}: no queen attacks another.`;
  if (count === 0) return 'This board has no solution. Every possibility has been ruled out.';
  return count === 1
    ? 'That is the only solution.'
    : `That was the last of ${counted(count, 'solution')}.`;
}

/** `remark` is what to say of a board that is known or has been judged, while nothing else is going on. */
export function sentenceOf(
  engine: Queens,
  board: NormalBoard,
  state: StepperState,
  { reasons }: Clashes,
  remark?: string,
): string {
  const { phase } = state;
  if (reasons.length > 0) {
    const more =
      reasons.length > 1 ? ` ${counted(reasons.length, 'clash', 'clashes')} in all.` : '';
    return `${phase === 'finished' ? 'No solution. ' : ''}${reasons[0]}${more}`;
  }
  if (phase === 'searching') return 'Searching. A hard board can take a while.';
  if (engine.isSolution(board))
    return 'This is a solution: the board is full, and no queen attacks another.';
  if (phase !== 'idle') return aboutSearch(state);
  if (remark) return remark;
  if (!isEmptyBoard(board)) {
    const { queens, blocked } = board;
    const marks = [
      queens.length > 0 && counted(queens.length, 'queen'),
      blocked.length > 0 && counted(blocked.length, 'blocked square'),
    ];
    return `${marks.filter(Boolean).join(' and ')}, with no clash.`;
  }
  const rules = rulesOf(board);
  return rules === 'classic'
    ? 'Place queens or block squares, or paste a position or a screenshot. Then solve it.'
    : `${RULE_SETS[rules].summary} Place a queen to see what she attacks.`;
}
