import type { Square, Step, TraceState } from 'nqueens-wasm';
import { isSameSquare, jumpAt } from '../../../../bindings/teaching/index.ts';
import type { Subtask } from '../../../ui/task.ts';
import type { Run } from '../run.ts';

/** Until this many queens have been placed, the tree is drawn whole. */
const MOST_UNFOLDED = 60;
/** After that, a finished subtree folds if it has more nodes than this below its top. */
const SMALL_SUBTREE = 2;

export interface TreeNode {
  /** `'fold'` stands for everything below its parent. */
  kind: 'path' | 'solution' | 'fruitful' | 'dead' | 'fold';
  /** The step that placed the queen, or 0 for the root. A fold has its parent's. */
  index: number;
  square?: Square;
  isCurrent?: boolean;
  /** If backjumping passes over this queen, the depth of the node that it goes back to. */
  jumpsTo?: number;
  /** Below the node, so far. */
  placements: number;
  solutions: number;
  /** How many solutions had been found before it. */
  earlierSolutions: number;
  children: TreeNode[];
}

/** A placement, from the state just after it to the state just after the queen is taken back. */
interface Branch {
  start: TraceState;
  end?: TraceState;
  jumpsTo?: number;
  /** Those that have been looked up. */
  children: Branch[];
}

const isWithin = ({ start }: Branch, state: TraceState): boolean =>
  start.queens.every((queen, depth) => {
    const other = state.queens[depth];
    return other !== undefined && isSameSquare(queen, other);
  });

/**
 * The search tree, with no trace stored. A subtree is one stretch of steps, so its end is found by
 * bisection, and its size by subtracting counters. Only the branches on show are remembered.
 */
export class Tree {
  readonly #run: Run;
  readonly #root: Branch;

  constructor(run: Run) {
    this.#run = run;
    this.#root = { start: run.trace.seek(0), children: [] };
  }

  /** The tree as it stands at `now`. `opened` has the indices of the nodes unfolded by hand. */
  at(now: TraceState, opened: ReadonlySet<number>): Subtask<TreeNode> {
    return this.#nodeOf(this.#root, now, opened);
  }

  *#nodeOf(branch: Branch, now: TraceState, opened: ReadonlySet<number>): Subtask<TreeNode> {
    const { start } = branch;
    const isOnPath = isWithin(branch, now);
    const end = isOnPath ? now : (branch.end as TraceState);
    const solutions = end.counts.solution - start.counts.solution;
    const isFull = start.queens.length === this.#run.search.board.size;
    const finishedKind = solutions > 0 ? 'fruitful' : 'dead';
    const isCurrent = isOnPath && start.queens.length === now.queens.length;
    const pathJump = isCurrent ? this.#jumpAfter('deadEnd', now) : undefined;
    const node: TreeNode = {
      kind: isFull && solutions > 0 ? 'solution' : isOnPath ? 'path' : finishedKind,
      index: start.index,
      square: branch === this.#root ? undefined : start.queens.at(-1),
      isCurrent,
      jumpsTo: isOnPath ? pathJump : branch.jumpsTo,
      placements: end.counts.place - start.counts.place,
      solutions,
      earlierSolutions: start.counts.solution,
      children: [],
    };
    const isLarge = now.counts.place > MOST_UNFOLDED && node.placements > SMALL_SUBTREE;
    if (isLarge && !isOnPath && !opened.has(start.index)) {
      branch.children = [];
      return { ...node, children: [{ ...node, kind: 'fold', jumpsTo: undefined }] };
    }
    for (const child of yield* this.#childrenOf(branch, end)) {
      node.children.push(yield* this.#nodeOf(child, now, opened));
    }
    return node;
  }

  /** Those placed by the time of `end`. Each that is over by then has its own `end`. */
  *#childrenOf(branch: Branch, end: TraceState): Subtask<Branch[]> {
    const children: Branch[] = [];
    for (let from = branch.start; from.counts.place < end.counts.place; ) {
      branch.children[children.length] ??= this.#placementAfter(from);
      const child = branch.children[children.length] as Branch;
      children.push(child);
      if (isWithin(child, end)) break;
      if (!child.end) {
        const isOver = (state: TraceState): boolean => !isWithin(child, state);
        child.end = yield* this.#run.firstState(isOver, child.start.index, end);
        child.jumpsTo = this.#jumpAfter('remove', child.end);
      }
      from = child.end;
    }
    for (const later of branch.children.slice(children.length)) later.children = [];
    return children;
  }

  /** The depth that a jump goes back to, if the latest step is of this type and part of one. */
  #jumpAfter(type: Step['type'], state: TraceState): number | undefined {
    const { trace, search } = this.#run;
    if (!state.conflictSets) return undefined;
    trace.seek(state.index);
    const step = trace.previous();
    const jump = step?.type === type ? jumpAt({ state, step }, search) : undefined;
    if (!jump?.over.length) return undefined;
    const placed = state.queens.slice(search.board.queens.length);
    return placed.findIndex((queen) => jump.to && isSameSquare(queen, jump.to)) + 1;
  }

  #placementAfter({ index }: TraceState): Branch {
    const { trace } = this.#run;
    trace.seek(index);
    for (const step of trace) if (step.type === 'place') break;
    return { start: trace.state, children: [] };
  }
}
