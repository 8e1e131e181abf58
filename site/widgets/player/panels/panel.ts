import type { Player } from '../player.ts';
import type { Frame, Run } from '../run.ts';

export interface PanelProps {
  player: Player;
  run: Run;
  frame: Frame;
}
