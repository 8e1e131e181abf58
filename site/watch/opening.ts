import type { Player } from '../widgets/player/player.ts';

const NEAR_MISS = {
  index: 127,
  text: 'Seven queens fit, but no square is left for the eighth. Press Play to see the search find its way out.',
};

/** For an address that asks for nothing: the first near miss of the usual search. */
export function invite(player: Player, hasRoomForTree: boolean): void {
  player.goToStep(NEAR_MISS.index);
  player.state.caption.value = NEAR_MISS;
  if (hasRoomForTree) player.toggle('tree');
}
