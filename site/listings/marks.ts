import type { Step, TraceState } from 'nqueens-wasm';
import { isAmong } from '../../bindings/teaching/index.ts';
import type { Program } from './program.ts';

/** The mark of the line that makes a step. It is the step's type, unless two lines can make one. */
export function markOf(step: Step, state: TraceState, marks: Program['marks']): string {
  if (step.type === 'prune' && step.wouldEmpty) return 'revise';
  if (step.type === 'remove' && step.conflictSet) {
    return isAmong(step, step.conflictSet) ? 'remove' : 'jump';
  }
  if (step.type !== 'deadEnd' || !('emptyLine' in marks)) return step.type;
  const hasFree = state.free.some(({ row, col }) => row === step.row || col === step.col);
  return hasFree ? 'deadEnd' : 'emptyLine';
}
