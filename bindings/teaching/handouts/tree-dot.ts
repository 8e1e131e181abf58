import { grouped } from '../../words/english.ts';
import type { Excerpt, Writing } from './excerpt.ts';
import { nameOf, treeOf } from './tree.ts';

/** Graphviz lays this many out in a few seconds. */
const MOST_NODES = 5000;

const LOOKS = {
  solution: ', shape=box, peripheries=2',
  dead: ', style=filled, fillcolor=gray85',
};

/** The search tree in the language of Graphviz. */
export function* treeAsDot(excerpt: Excerpt): Writing {
  const refusal = `A tree in DOT holds at most ${grouped(MOST_NODES)} nodes`;
  const { title, nodes } = yield* treeOf(excerpt, { of: 'nodes', limit: MOST_NODES, refusal });
  const hasJumps = nodes.some(({ jumpsTo }) => jumpsTo);
  const key = `Grey: a dead end. Double box: a solution.${hasJumps ? ' Dashed: a jump back.' : ''}`;
  yield 'digraph search {';
  yield `  graph [label="${title}\\n${key}", labelloc=t, fontname=Helvetica, ordering=out, nodesep=0.08, ranksep=0.3];`;
  yield '  node [fontname=Helvetica, width=0.4, height=0.4, margin=0.02];';
  yield '  edge [arrowhead=none];';
  for (const { id, square, parent, end, jumpsTo } of nodes) {
    yield `  n${id} [label="${square ? nameOf(square, excerpt) : 'start'}"${end ? LOOKS[end] : ''}];`;
    if (parent) yield `  n${parent.id} -> n${id};`;
    if (jumpsTo)
      yield `  n${id} -> n${jumpsTo.id} [style=dashed, arrowhead=normal, constraint=false];`;
  }
  yield '}';
}
