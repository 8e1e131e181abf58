import { useState } from 'preact/hooks';
import { type Params, queryOf } from '../shell/address.ts';
import { playerAt } from '../shell/player-params.ts';
import { notify } from '../ui/notify.ts';
import { useTicks } from '../ui/transport.ts';
import { useEngine } from '../widgets/engine.ts';
import type { Player } from '../widgets/player/player.ts';

/** The search at an address, played slowly enough to read each sentence. */
export function useSlowPlayer(params: Params): Player {
  const engine = useEngine();
  const [player] = useState(() => playerAt(engine, queryOf({ ...params, speed: 1 }), { notify }));
  useTicks(player.playback);
  return player;
}
