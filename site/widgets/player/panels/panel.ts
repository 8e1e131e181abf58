import type { Player } from '../player.ts';
import type { Frame, Run } from '../run.ts';

export interface PanelProps {
  player: Player;
  run: Run;
  frame: Frame;
}

/** A name for screen readers, which in a comparison has to tell the two sides apart. */
export function sideName(name: string, { playback }: Player, run: Run): string {
  if (playback.runs.value.length === 1) return name;
  return `${name}, ${run === playback.run ? 'first' : 'second'} board`;
}
