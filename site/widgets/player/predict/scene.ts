import { isAmong } from '../../../../bindings/teaching/index.ts';
import { type Piece, type Scene, sceneOf } from '../../board/scene.ts';
import type { Run } from '../run.ts';
import { sceneFor } from '../scene.ts';
import type { Quiz } from './quiz.ts';

/**
 * The board during an exercise. A question's is built up from the bare queens, so that nothing which
 * a method draws, now or in future, can give an answer away.
 */
export function quizScene(quiz: Quiz, { search, frame }: Run): Scene {
  const { board, method } = search;
  const { state, step } = frame.value;
  const question = quiz.question.value;
  if (quiz.isOver.value) return sceneFor(frame.value, search);
  const queens: Piece[] = state.queens.map((square, place) => ({
    ...square,
    isGiven: place < board.queens.length,
    id: method.isLocal ? place : undefined,
  }));
  if (step?.type === 'remove') queens.push({ row: step.row, col: step.col, look: 'lifted' });
  const bare = { ...sceneOf(board), queens };
  if (!question) {
    const isTrying = step?.type === 'try' || step?.type === 'conflict';
    return isTrying ? { ...bare, spots: [{ row: step.row, col: step.col, look: 'trying' }] } : bare;
  }
  const answer = quiz.answer.value;
  const wrong = answer?.filter((square) => !isAmong(square, question.accepted)) ?? [];
  return {
    ...bare,
    ...question.marks,
    crosses: quiz.state.picks.value,
    spots: [
      ...(question.marks?.spots ?? []).filter((spot) => !isAmong(spot, wrong)),
      ...wrong.map((square) => ({ ...square, look: 'clash' as const })),
    ],
    rays: quiz.feedback?.rays,
  };
}
