import { captionOf } from './captions.ts';
import { type Excerpt, framesOf, stepsOf, traceBefore, type Writing } from './excerpt.ts';
import { sheet } from './sheet.ts';
import { treeAsDot } from './tree-dot.ts';
import { treeAsSvg } from './tree-svg.ts';

function* text(excerpt: Excerpt): Writing {
  for (const frame of framesOf(yield* traceBefore(excerpt), excerpt)) {
    yield `${frame.state.index}. ${captionOf(frame, excerpt)}`;
  }
}

function* json(excerpt: Excerpt): Writing {
  for (const step of stepsOf(yield* traceBefore(excerpt), excerpt)) yield JSON.stringify(step);
}

/** The ways to take a search away. Each refuses, if it does, before its first line. */
export const HANDOUTS = {
  text,
  json,
  sheet: (excerpt: Excerpt) => sheet(excerpt, true),
  bareSheet: (excerpt: Excerpt) => sheet(excerpt, false),
  tree: treeAsSvg,
  dot: treeAsDot,
} satisfies Record<string, (excerpt: Excerpt) => Writing>;

export type HandoutKind = keyof typeof HANDOUTS;
