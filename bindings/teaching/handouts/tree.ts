import { QueensError } from 'nqueens-wasm';
import type { Square } from '../../module/api/board.ts';
import { grouped } from '../../words/english.ts';
import { shortName } from '../../words/names.ts';
import { isSameSquare } from '../../words/squares.ts';
import { titleOf } from './captions.ts';
import { type Excerpt, stepsOf, traceBefore, type Writing } from './excerpt.ts';

/** A queen that was placed, or the root. */
export interface Node {
  /** Its place in the list. */
  id: number;
  square?: Square;
  parent?: Node;
  children: Node[];
  depth: number;
  /** How a leaf ended, if it did within the range. */
  end?: 'solution' | 'dead';
  /** Where backjumping went from here, past the queen's own other squares. */
  jumpsTo?: Node;
}

export interface PrintedTree {
  title: string;
  /** In the order they were placed, which puts a parent before its children. */
  nodes: Node[];
}

/** How large a tree may be: `refusal` says so, as in "A tree holds at most 5 nodes". */
export interface TreeLimit {
  of: 'nodes' | 'leaves';
  limit: number;
  refusal: string;
}

export const nameOf = (square: Square, { search, naming }: Excerpt): string =>
  shortName(square, search.board.size, naming);

/** The queens placed within the range, below those that stood when it began. */
export function* treeOf(excerpt: Excerpt, { of, limit, refusal }: TreeLimit): Writing<PrintedTree> {
  const { search, first } = excerpt;
  if (search.method.isLocal) {
    throw new QueensError(
      'invalid-input',
      `${search.method.name} is a local search: it changes full boards and never branches, so it has no tree.`,
    );
  }
  const trace = yield* traceBefore(excerpt);
  let current: Node = { id: 0, depth: 0, children: [] };
  const nodes = [current];
  const counts = { nodes: 1, leaves: 1 };
  function place({ row, col }: Square): void {
    const parent = current;
    current = {
      id: nodes.length,
      square: { row, col },
      parent,
      depth: parent.depth + 1,
      children: [],
    };
    counts.nodes = nodes.push(current);
    if (parent.children.push(current) > 1) counts.leaves++;
  }
  trace.state.queens.slice(search.board.queens.length).forEach(place);
  // What grew below these before the range is not known, so they are never called dead.
  const earlier = first > 1 ? nodes.length : 0;

  let index = first - 1;
  for (const step of stepsOf(trace, excerpt)) {
    if (step.type === 'place') place(step);
    if (counts[of] > limit) {
      const message = `${refusal}, and this one has more after step ${grouped(index)}.`;
      throw new QueensError('too-large', message, { limit, option: 'last' });
    }
    if (step.type === 'solution') current.end = 'solution';
    const isOver = step.type === 'deadEnd' || step.type === 'remove';
    if (isOver && current.children.length === 0 && current.id >= earlier) current.end ??= 'dead';
    if (step.type === 'deadEnd' && step.conflictSet) {
      const culprit = step.conflictSet.at(-1);
      let target = current;
      while (target.square && !(culprit && isSameSquare(target.square, culprit)))
        target = target.parent as Node;
      if (target !== current) current.jumpsTo = target;
    }
    if (step.type === 'remove') current = current.parent as Node;
    if (++index % 1024 === 0) yield index;
  }
  return { title: titleOf(excerpt, index), nodes };
}
