import type { JSX } from 'preact';
import { AttackerCounts } from './AttackerCounts.tsx';
import { lineOf } from './lines.ts';
import type { PanelProps } from './panels/panel.ts';

/** What a method draws over its board, besides the scene. */
export function Overlay({ player, run, frame: { state, step } }: PanelProps): JSX.Element | null {
  const line = step?.type === 'try' ? lineOf(step, run.search.order) : undefined;
  const showsAll = player.shows('conflicts');
  if (!state.attackers || !step || state.outcome === 'solved' || !(showsAll || line)) return null;
  return <AttackerCounts attackers={state.attackers} line={showsAll ? undefined : line} />;
}
