import type { SearchMethod } from '../methods.ts';

export const PANEL_NAMES = [
  'sentence',
  'population',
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

export const USUAL_PANELS: PanelName[] = ['sentence', 'population'];

const ONLY_FOR: Partial<Record<PanelName, (method: SearchMethod) => boolean>> = {
  tree: (method) => !method.isLocal,
  population: (method) => method.breeds,
  conflicts: (method) => method.isLocal && !method.breeds,
  trials: (method) => method.isLocal,
  blame: (method) => method.name === 'backjumping',
  free: (method) => method.looksAhead,
};

/** Whether a panel has anything to say about a method. */
export const suits = (name: PanelName, method: SearchMethod): boolean =>
  ONLY_FOR[name]?.(method) ?? true;
