import {
  type Excerpt,
  grouped,
  HANDOUTS,
  type HandoutKind,
} from '../../../bindings/teaching/index.ts';
import { typedNumber } from '../../ui/numbers.ts';
import type { Run } from '../../widgets/player/run.ts';

/** A page holds the whole file in memory, where the command streams it. */
const MOST_STEPS = 100_000;
const A_PAGE_OF_BOARDS = 12;
const SVG = 'image/svg+xml';

export const FILES: Record<HandoutKind, { title: string; ending: string; type: string }> = {
  sheet: { title: 'Boards with captions (SVG)', ending: '.svg', type: SVG },
  bareSheet: { title: 'Boards alone, for an exam (SVG)', ending: '-exam.svg', type: SVG },
  text: { title: 'Sentences (text)', ending: '.txt', type: 'text/plain;charset=utf-8' },
  json: { title: 'Steps (JSON, one a line)', ending: '.jsonl', type: 'application/jsonl' },
  tree: { title: 'Search tree (SVG)', ending: '-tree.svg', type: SVG },
  dot: { title: 'Search tree (DOT, for Graphviz)', ending: '-tree.dot', type: 'text/vnd.graphviz' },
};

export type Range = Pick<Excerpt, 'first' | 'last'>;

const endOf = (run: Run): number => (run.isExplored ? run.frontier.value.index : Infinity);

/** Boards begin at the step on show, a tree is the one grown so far, and the rest is everything. */
export function usualRange(kind: HandoutKind, run: Run): Range {
  const { index } = run.frame.value.state;
  const all = Math.max(1, Math.min(endOf(run), MOST_STEPS));
  if (kind === 'text' || kind === 'json') return { first: 1, last: all };
  if (kind === 'tree' || kind === 'dot') return { first: 1, last: index || all };
  const last = Math.max(1, Math.min(Math.max(index, 1) + A_PAGE_OF_BOARDS - 1, endOf(run)));
  return { first: Math.max(1, last - A_PAGE_OF_BOARDS + 1), last };
}

/** The range that two fields hold, or what is wrong with it. */
export function readRange(from: string, to: string, run: Run): Range | string {
  const [first, typedLast] = [typedNumber(from), typedNumber(to)];
  if (!first || !typedLast || !Number.isSafeInteger(first))
    return 'A step is a whole number, from 1.';
  if (typedLast < first) return 'The last step comes before the first.';
  const last = Math.max(first, Math.min(typedLast, endOf(run)));
  if (last - first < MOST_STEPS) return { first, last };
  return `An export holds at most ${grouped(MOST_STEPS)} steps. The command “nqueens steps” writes text and JSON of any length.`;
}

/** Yields the share that is done. */
export function* writeFile(kind: HandoutKind, excerpt: Excerpt): Generator<number, File> {
  const { search, first, last } = excerpt;
  const lines: string[] = [];
  for (const part of HANDOUTS[kind](excerpt)) {
    const reached = typeof part === 'number' ? part : first + lines.push(`${part}\n`) - 1;
    yield Math.min(1, reached / last);
  }
  const { ending, type } = FILES[kind];
  const name = `${search.method.name}-${search.board.size}-steps-${first}-${last}${ending}`;
  return new File(lines, name, { type });
}
