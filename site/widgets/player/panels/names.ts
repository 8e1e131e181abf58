import type { SearchMethod } from '../methods.ts';

export const PANEL_NAMES = [
  'sentence',
  'code',
  'tree',
  'conflicts',
  'trials',
  'blame',
  'free',
  'stack',
  'counters',
  'solutions',
  'method',
] as const;

export type PanelName = (typeof PANEL_NAMES)[number];

const ONLY_FOR: Partial<Record<PanelName, (method: SearchMethod) => boolean>> = {
  tree: (method) => !method.isLocal,
  conflicts: (method) => method.isLocal,
  trials: (method) => method.isLocal,
  blame: (method) => method.name === 'backjumping',
  free: (method) => method.looksAhead,
};

/** Whether a panel has anything to say about a method. */
export const suits = (name: PanelName, method: SearchMethod): boolean =>
  ONLY_FOR[name]?.(method) ?? true;
