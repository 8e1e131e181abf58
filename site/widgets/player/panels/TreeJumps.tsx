import type { HierarchyPointNode } from 'd3-hierarchy';
import type { JSX } from 'preact';
import type { TreeNode } from './tree.ts';
import type { Point } from './viewport.ts';

const RADIUS = 15;

/** A curve from the side of one node to the side of one above it, with its head. */
export function JumpArrow({ from, to }: { from: Point; to: Point }): JSX.Element {
  const bend = Math.max(from.x, to.x) + 14;
  return (
    <g class="tree-jump">
      <path
        class="shaft"
        d={`M${from.x} ${from.y}C${bend} ${from.y} ${bend} ${to.y} ${to.x + 5} ${to.y}`}
      />
      <path d={`M${to.x} ${to.y}l7-4v8z`} />
    </g>
  );
}

interface TreeJumpsProps {
  nodes: HierarchyPointNode<TreeNode>[];
  spread: Point;
}

/** An arrow for each backjump, from the deepest queen on show that it passed over. */
export function TreeJumps({ nodes, spread }: TreeJumpsProps): JSX.Element {
  const beside = ({ x, y }: Point): Point => ({ x: x * spread.x + RADIUS, y: y * spread.y });
  return (
    <g>
      {nodes.map((node) => {
        const { jumpsTo, children, index } = node.data;
        if (jumpsTo === undefined || children.at(-1)?.jumpsTo !== undefined) return null;
        const target = node.ancestors().find(({ depth }) => depth === jumpsTo) ?? node;
        return <JumpArrow key={index} from={beside(node)} to={beside(target)} />;
      })}
    </g>
  );
}
