import type { Frame } from 'nqueens-wasm/words';
import type { Player } from '../player.ts';
import type { Run } from '../run.ts';

export interface PanelProps {
  player: Player;
  run: Run;
  frame: Frame;
}

/** A name for screen readers, which in a comparison has to tell the two sides apart. */
export function sideName(name: string, { playback }: Player, run: Run): string {
  if (playback.state.runs.value.length === 1) return name;
  return `${name}, ${run === playback.run ? 'first' : 'second'} board`;
}
