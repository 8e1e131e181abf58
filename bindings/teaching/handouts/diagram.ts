// A board after one step, in black and white, at 100 to a square.
import type { NormalBoard, Square } from '../../module/api/board.ts';
import { queenPath } from '../../text/queen.ts';
import { queensLeftOut } from '../../words/genetics.ts';
import { conflictSetAt, jumpAt } from '../../words/jumps.ts';
import { lineAt, type SearchLine } from '../../words/lines.ts';
import { columnLabel, isWrapped, REGION_LETTERS, rowLabel } from '../../words/names.ts';
import type { Search } from '../../words/search.ts';
import { isAmong, isSameSquare, squaresOutside } from '../../words/squares.ts';
import type { Frame, Naming, Ray } from '../../words/types.ts';
import { arrow, label, type PaperPoint, placed, tag } from './paper.ts';

const PEN = { fill: 'none', stroke: '#000', 'stroke-width': 7 };
const BAND = { ...PEN, 'stroke-width': 10, fill: '#000', 'fill-opacity': 0.2 };
const FRAME = { x: 6, y: 6, width: 88, height: 88, ...PEN };
const OUTLINED = tag('path', { d: queenPath(), ...PEN, fill: '#fff', 'stroke-width': 4 });
const CUT = { ...PEN, 'stroke-width': 16, 'stroke-dasharray': '30 20' };

/** Each mark's shape, and its meaning for the key. Later ones are drawn over earlier ones. */
export const MARKS = {
  ruledOut: [tag('circle', { cx: 50, cy: 50, r: 7, fill: '#555' }), 'ruled out'],
  blocked: [tag('rect', { x: 14, y: 14, width: 72, height: 72, fill: '#444' }), 'blocked'],
  given: [tag('circle', { cx: 50, cy: 50, r: 46, ...PEN, 'stroke-width': 5 }), 'given'],
  blamed: [tag('rect', { ...FRAME, rx: 22 }), 'in the conflict set'],
  best: [tag('rect', FRAME), 'a best move'],
  tried: [
    tag('rect', {
      ...FRAME,
      'stroke-width': 9,
      'stroke-dasharray': '22 22',
      'stroke-dashoffset': 11,
    }),
    'being tried',
  ],
  queen: [tag('path', { d: queenPath() }), 'queen'],
  lifted: [OUTLINED, 'taken off'],
  leftOut: [placed(20, 20, 0.6, OUTLINED), 'another queen of the parents'],
  refused: [
    tag('path', { d: 'm27 27 46 46m0-46-46 46', ...PEN, 'stroke-width': 10 }),
    'ruled out now',
  ],
} as const;

type Mark = keyof typeof MARKS;

const attack = (from: PaperPoint, to: PaperPoint, bow = 0, gap = 32): string =>
  arrow(from, to, gap, bow, { 'stroke-width': 6 });
const journey = (from: PaperPoint, to: PaperPoint, gap = 30): string =>
  arrow(from, to, gap, 0, { 'stroke-width': 7, 'stroke-dasharray': '14 10' });

/** What the marks of a diagram say. */
export interface Diagram {
  marks: Partial<Record<Mark, Square[]>>;
  attacks: Ray[];
  /** A move, or a jump back. */
  way?: Ray;
  emptied?: SearchLine;
  /** The first line that a child takes from its second parent. */
  cut?: SearchLine;
  scores: (Square & { conflicts: number })[];
}

export function diagramOf(frame: Frame, search: Search): Diagram {
  const { state, step } = frame;
  const { board, method } = search;
  const marks: Diagram['marks'] = {
    blocked: board.blocked,
    given: board.queens,
    queen: state.queens,
  };
  const diagram: Diagram = { marks, attacks: [], scores: [] };
  if (!step || step.type === 'solution') return diagram;

  if (method.name === 'hill-climbing') {
    diagram.scores = state.moves ?? [];
    marks.best = state.bestMoves?.filter((it) => step.type !== 'try' || !isSameSquare(it, step));
  } else if (!method.isLocal && method.name !== 'permutations') {
    const crossed = step.type === 'prune' ? step.squares : step.type === 'conflict' ? [step] : [];
    marks.ruledOut = squaresOutside(board.size, state.free, state.queens, board.blocked, crossed);
  }
  switch (step.type) {
    case 'try':
      marks.tried = [step];
      break;
    case 'conflict':
      if (!isAmong(step, state.queens)) marks.refused = [step];
      if (step.by) diagram.attacks = [{ from: step.by, to: step, line: step.line }];
      break;
    case 'prune':
      marks.refused = step.squares;
      diagram.emptied = step.wouldEmpty;
      break;
    case 'deadEnd':
      diagram.emptied = step;
      break;
    case 'remove':
      marks.lifted = [step];
      break;
    case 'crossover':
      diagram.cut = lineAt(step.cut, search.order);
      break;
    case 'move':
    case 'mutate':
      // An arrow would hide the scores.
      if (diagram.scores.length > 0) break;
      marks.lifted = [step.from];
      diagram.way = step;
      break;
  }
  marks.leftOut = queensLeftOut(frame, search);
  marks.blamed = conflictSetAt(frame, search);
  diagram.way ??= jumpAt(frame, search)?.way;
  return diagram;
}

const centreOf = ({ row, col }: Square): PaperPoint => [100 * col + 50, 100 * row + 50];

export const markId = (mark: string): string => `nqueens-mark-${mark}`;

const markAt = (mark: Mark, { row, col }: Square): string =>
  tag('use', { href: `#${markId(mark)}`, x: 100 * col, y: 100 * row });

/** Each square's region, and whether it has a border above it and on its left. */
const edgesOf = (regions: number[][]) =>
  squaresOutside(regions.length).map(({ row, col }) => {
    const region = regions[row]?.[col] as number;
    const isTop = regions[row - 1]?.[col] !== region;
    return {
      x: 100 * col,
      y: 100 * row,
      region,
      isTop,
      isLeft: regions[row]?.[col - 1] !== region,
    };
  });

function bordersOf(regions: number[][]): string {
  const sides = edgesOf(regions).map(
    ({ x, y, isTop, isLeft }) => (isTop ? `M${x} ${y}h100` : '') + (isLeft ? `M${x} ${y}v100` : ''),
  );
  return tag('path', { d: sides.join(''), ...PEN, 'stroke-linecap': 'square' });
}

/** A region's letter stands wherever a part of it begins, on white so that no mark hides it. */
const lettersOf = (regions: number[][]): string[] =>
  edgesOf(regions)
    .filter(({ isTop, isLeft }) => isTop && isLeft)
    .map(
      ({ x, y, region }) =>
        tag('rect', { x: x + 4, y: y + 4, width: 29, height: 32, fill: '#fff' }) +
        label(REGION_LETTERS.charAt(region), x + 19, y + 21, 36),
    );

/** The squares and their names, which are the same at every step. */
export function groundOf({ size, regions }: NormalBoard, naming: Naming, nameSize: number): string {
  const side = 100 * size;
  const isDark = ({ row, col }: Square): boolean => !regions && (size - row + col) % 2 === 1;
  let markup = '';
  for (const square of squaresOutside(size)) {
    const { row, col } = square;
    const fill = isDark(square) ? '#e2e2e2' : 'none';
    markup += tag('rect', { x: 100 * col, y: 100 * row, width: 100, height: 100, fill });
  }
  markup = tag('g', { stroke: '#999', 'stroke-width': 1.5 }, markup);
  for (let line = 0; line < size; line++) {
    markup += label(rowLabel(line, size, naming), -0.8 * nameSize, 100 * line + 50, nameSize);
    markup += label(columnLabel(line, naming), 100 * line + 50, side + 0.7 * nameSize, nameSize);
  }
  const edge = tag('rect', { width: side, height: side, ...PEN, 'stroke-width': regions ? 7 : 4 });
  return markup + (regions ? bordersOf(regions) : '') + edge;
}

export function draw(
  { marks, attacks, way, emptied, cut, scores }: Diagram,
  { size, regions = [] }: NormalBoard,
): string {
  const parts = (Object.keys(MARKS) as Mark[]).flatMap((mark) =>
    (marks[mark] ?? []).map((square) => markAt(mark, square)),
  );
  for (const score of scores) parts.push(label(score.conflicts, ...centreOf(score), 52));
  if (emptied) {
    const { row, col } = emptied;
    const [width, height] = row === undefined ? [100, 100 * size] : [100 * size, 100];
    parts.push(
      tag('rect', {
        x: 100 * (col ?? 0),
        y: 100 * (row ?? 0),
        width,
        height,
        ...BAND,
      }),
    );
  }
  if (cut) {
    const d = `M${100 * (cut.col ?? 0)} ${100 * (cut.row ?? 0)}${cut.row ? 'h' : 'v'}${100 * size}`;
    parts.push(tag('path', { d, ...CUT }));
  }
  for (const ray of attacks) {
    // An attack that follows no straight line on the paper is bowed.
    const bow = isWrapped(ray) || ray.line === 'region' ? 0.2 : 0;
    parts.push(attack(centreOf(ray.from), centreOf(ray.to), bow));
  }
  if (way) parts.push(journey(centreOf(way.from), centreOf(way.to)));
  return [...parts, ...lettersOf(regions)].join('');
}

/** The key to all that some diagrams use. */
export function keyTo(diagrams: Diagram[]): [string, string][] {
  const ends: [PaperPoint, PaperPoint] = [
    [0, 50],
    [100, 50],
  ];
  const entries: [(diagram: Diagram) => unknown, string, string][] = [
    ...(Object.keys(MARKS) as Mark[]).map((mark): (typeof entries)[number] => [
      ({ marks }) => marks[mark]?.length,
      markAt(mark, { row: 0, col: 0 }),
      MARKS[mark][1],
    ]),
    [({ attacks }) => attacks.length, attack(...ends, 0, 0), 'attacks'],
    [({ way }) => way, journey(...ends, 0), 'goes to'],
    [
      ({ emptied }) => emptied,
      tag('rect', { y: 30, width: 100, height: 40, ...BAND }),
      'the line that runs out',
    ],
    [({ cut }) => cut, tag('path', { d: 'M0 50h100', ...CUT }), 'the cut'],
    [({ scores }) => scores.length, label(3, 50, 50, 62), 'attacking pairs after a move to here'],
  ];
  return entries.flatMap(([isIn, sample, meaning]) =>
    diagrams.some(isIn) ? [[sample, meaning]] : [],
  );
}
