// biome-ignore-all lint/a11y/useSemanticElements: an SVG cannot hold a button element.
import { type HierarchyPointNode, hierarchy, tree } from 'd3-hierarchy';
import type { Naming } from 'nqueens-wasm/words';
import type { JSX } from 'preact';
import { counted, shortName, squareName } from '../../../../bindings/teaching/index.ts';
import { TreeJumps } from './TreeJumps.tsx';
import type { TreeNode } from './tree.ts';
import type { Point } from './viewport.ts';

const ACROSS = 34;
const DOWN = 38;
const MARGIN = 24;
const SHORT = new Intl.NumberFormat('en', { notation: 'compact' });

type Placed = HierarchyPointNode<TreeNode>;

export interface Layout {
  nodes: Placed[];
  width: number;
  height: number;
}

/** It is as high as a full board makes it, so that its scale holds still as the tree grows. */
export function layoutOf(root: TreeNode, size: number): Layout {
  const nodes: Placed[] = [];
  tree<TreeNode>()
    .nodeSize([ACROSS, DOWN])
    .separation(() => 1)(hierarchy(root))
    .eachBefore((node) => nodes.push(node));
  const left = Math.min(...nodes.map(({ x }) => x));
  for (const node of nodes) {
    node.x += MARGIN - left;
    node.y += MARGIN;
  }
  return {
    nodes,
    width: Math.max(...nodes.map(({ x }) => x)) + MARGIN,
    height: size * DOWN + 2 * MARGIN,
  };
}

const MEANINGS = {
  path: 'on the current path',
  solution: 'a solution',
  fruitful: 'led to a solution',
  dead: 'a dead end',
};

function describe(node: TreeNode, size: number, naming: Naming): string {
  if (!node.square) return 'The start';
  const name = squareName(node.square, size, naming);
  if (node.kind !== 'fold')
    return `${name}, ${MEANINGS[node.kind]}${node.jumpsTo === undefined ? '' : ', jumped over'}`;
  return `Unfold ${name}: ${counted(node.placements, 'placement')}, ${counted(node.solutions, 'solution')}`;
}

/** Kinds differ in shape as well as colour. */
export function Shape({ kind }: { kind: TreeNode['kind'] }): JSX.Element {
  if (kind === 'fold') return <path d="M0-15 15 13h-30z" />;
  if (kind === 'solution') return <rect x="-14" y="-14" width="28" height="28" rx="4" />;
  return <circle r="14" />;
}

function Caption({
  node,
  size,
  naming,
}: {
  node: TreeNode;
  size: number;
  naming: Naming;
}): JSX.Element {
  const { kind, square, solutions } = node;
  if (kind === 'fold')
    return <text y={solutions < 100 ? 5 : 21}>{solutions > 0 && SHORT.format(solutions)}</text>;
  return <text>{square && shortName(square, size, naming)}</text>;
}

interface TreeDrawingProps {
  layout: Layout;
  spread: Point;
  size: number;
  naming: Naming;
  onPress(node: TreeNode): void;
}

/** The current node is the tree's one stop for Tab; the arrow keys go from node to node. */
export function TreeDrawing({
  layout,
  spread,
  size,
  naming,
  onPress,
}: TreeDrawingProps): JSX.Element {
  const at = ({ x, y }: Point, below = 0): string => `${x * spread.x} ${y * spread.y + below}`;
  const edges = (isPath: boolean): string =>
    layout.nodes
      .filter(({ data }) => (data.kind === 'path' || !!data.isCurrent) === isPath)
      .map((node) => (node.parent ? `M${at(node.parent, 13)}L${at(node, -13)}` : ''))
      .join('');

  function onKeyDown(event: KeyboardEvent, node: TreeNode): void {
    const { previousElementSibling: before, nextElementSibling: after } =
      event.currentTarget as Element;
    const moves: Record<string, Element | null> = {
      ArrowLeft: before,
      ArrowUp: before,
      ArrowRight: after,
      ArrowDown: after,
    };
    const isPress = event.key === 'Enter' || event.key === ' ';
    if (!isPress && !(event.key in moves)) return;
    // A fold that is pressed goes, so its parent takes the focus.
    const next = isPress && node.kind === 'fold' ? before : moves[event.key];
    (next as SVGElement | undefined)?.focus();
    if (isPress) onPress(node);
    event.preventDefault();
  }

  return (
    <>
      <path class="edges" d={edges(false)} />
      <path class="edges path" d={edges(true)} />
      <TreeJumps nodes={layout.nodes} spread={spread} />
      <g>
        {layout.nodes.map(({ x, y, data }) => (
          <g
            key={data.kind === 'fold' ? -data.index : data.index}
            class={`node ${data.kind} ${data.solutions > 0 ? 'bearing' : ''}`}
            transform={`translate(${at({ x, y })})`}
            role="button"
            tabindex={data.isCurrent ? 0 : -1}
            aria-current={data.isCurrent ? 'step' : undefined}
            onClick={() => onPress(data)}
            onKeyDown={(event) => onKeyDown(event, data)}
          >
            <title>{describe(data, size, naming)}</title>
            <Shape kind={data.kind} />
            <Caption node={data} size={size} naming={naming} />
          </g>
        ))}
      </g>
    </>
  );
}
