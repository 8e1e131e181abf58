import type { Excerpt, Writing } from './excerpt.ts';
import {
  A4,
  arrow,
  heading,
  keyOf,
  label,
  MARGIN,
  type PaperPoint,
  placed,
  rounded,
  svgDocument,
  TITLE_SIZE,
  tag,
} from './paper.ts';
import { type Node, nameOf, treeOf } from './tree.ts';

/** Of the names, in millimetres: from 7 points, the least that prints well, to 12. */
const SMALLEST_TEXT = 2.45;
const LARGEST_TEXT = 4.2;
// These are in units of the text's size.
const DIGIT_WIDTH = 0.6;
const NODE_HEIGHT = 1.5;
const LEAST_LEVEL = 1.9;
const USUAL_LEVEL = 4.5;

/** A node, about its middle. */
function shapeOf(end: Node['end'], [x, y]: PaperPoint, width: number, text: number): string {
  const height = NODE_HEIGHT * text;
  const box = {
    x: x - width / 2,
    y: y - height / 2,
    width,
    height,
    stroke: '#000',
    'stroke-width': text / 14,
  };
  if (end === 'solution') return tag('rect', box);
  return tag('rect', { ...box, rx: height / 2.4, fill: end === 'dead' ? '#d4d4d4' : '#fff' });
}

/** Leaves stand side by side, and a parent midway between its first child and its last. */
function columnsOf(nodes: Node[]): { columns: number[]; leaves: number } {
  let leaves = 0;
  const columns = nodes.map(({ children }) => (children.length === 0 ? leaves++ : 0));
  for (const { id, children } of [...nodes].reverse()) {
    const [left, right] = [children[0], children.at(-1)];
    if (left && right) columns[id] = ((columns[left.id] ?? 0) + (columns[right.id] ?? 0)) / 2;
  }
  return { columns, leaves };
}

const jump = (from: PaperPoint, to: PaperPoint, gap: number, bow: number, text: number): string =>
  arrow(from, to, gap, bow, {
    'stroke-width': text / 9,
    'stroke-dasharray': `${rounded(text / 3)} ${rounded(text / 4)}`,
  });

/** The search tree on one page of A4, which is on its side if the tree is wide. */
export function* treeAsSvg(excerpt: Excerpt): Writing {
  const { size } = excerpt.search.board;
  const longest = Math.max(
    ...[0, size - 1].map((row) => nameOf({ row, col: size - 1 }, excerpt).length),
  );
  const nodeWidth = longest * DIGIT_WIDTH + 0.45;
  const leafWidth = nodeWidth + 0.15;
  const limit = Math.floor((A4.long - 2 * MARGIN) / (leafWidth * SMALLEST_TEXT));
  const refusal = `A tree that can be read on A4 has at most ${limit} leaves`;
  const { title, nodes } = yield* treeOf(excerpt, { of: 'leaves', limit, refusal });

  const { columns, leaves } = columnsOf(nodes);
  const depth = Math.max(...nodes.map((node) => node.depth));
  const isWide = leaves * leafWidth * LARGEST_TEXT > A4.short - 2 * MARGIN;
  const [width, pageHeight] = isWide ? [A4.long, A4.short] : [A4.short, A4.long];
  const entries: [string, string][] = [
    [shapeOf(undefined, [50, 50], 90, 55), 'a queen placed, in order from left to right'],
    [shapeOf('dead', [50, 50], 90, 55), 'a dead end'],
    [shapeOf('solution', [50, 50], 90, 55), 'a solution'],
  ];
  if (nodes.some(({ jumpsTo }) => jumpsTo))
    entries.push([jump([0, 50], [100, 50], 0, 0, 60), 'a jump back']);
  const key = keyOf(entries, width - 2 * MARGIN);
  const keyTop = MARGIN + TITLE_SIZE + 2.5;
  const top = keyTop + key.height + 4;
  const [across, down] = [width - 2 * MARGIN, pageHeight - MARGIN - top];
  const text = Math.min(
    LARGEST_TEXT,
    across / (leaves * leafWidth),
    down / (depth * LEAST_LEVEL + 1),
  );
  const pitch = Math.min(across / leaves, 2.2 * leafWidth * text);
  const level = Math.min(Math.max(USUAL_LEVEL * text, 16), (down - text) / Math.max(depth, 1));
  const at = (node: Node, below = 0): PaperPoint => [
    rounded(width / 2 + ((columns[node.id] ?? 0) - (leaves - 1) / 2) * pitch),
    rounded(top + node.depth * level + below),
  ];

  const half = (NODE_HEIGHT * text) / 2;
  const edges = nodes.map((node) =>
    node.parent ? `M${at(node.parent, node.parent.square ? half : 0)}L${at(node, -half)}` : '',
  );
  const parts = [
    heading(title, MARGIN),
    placed(MARGIN, keyTop, 1, key.markup),
    tag('path', { d: edges.join(''), stroke: '#000', 'stroke-width': text / 14 }),
    ...nodes.flatMap((node) =>
      node.jumpsTo ? jump(at(node), at(node.jumpsTo), 1.2 * half, 0.22, text) : [],
    ),
    ...nodes.map((node) => {
      const [x, y] = at(node);
      if (!node.square) return tag('circle', { cx: x, cy: y, r: text / 3 });
      const fill = node.end === 'solution' ? '#fff' : undefined;
      return (
        shapeOf(node.end, [x, y], nodeWidth * text, text) +
        label(nameOf(node.square, excerpt), x, y, text, { fill })
      );
    }),
  ];
  yield* svgDocument(
    title,
    width,
    Math.min(top + depth * level + half + MARGIN, pageHeight - 1),
    parts,
  );
}
