import { computed } from '@preact/signals';
import { playerAt } from '../../shell/player-params.ts';
import { boardId } from '../../widgets/board/codec.ts';
import { PlayerWidget } from '../../widgets/player/PlayerWidget.tsx';
import { type Exhibit, onChange, type Venue } from '../exhibit.ts';

export function openSearch({ engine, params, notify, fire }: Venue): Exhibit {
  const player = playerAt(engine, params, { notify, onScore: (score) => fire('score', score) });
  const { playback } = player;
  onChange(
    computed(() => boardId(player.settings.board)),
    () => fire('change', player.settings.board),
  );
  // In a comparison, the clock goes on after the first search has ended.
  const leader = computed(() => {
    const frames = playback.state.runs.value.map((run) => run.frame.value);
    return frames.find(({ state }) => state.index === playback.index);
  });
  onChange(leader, (frame) => frame && fire('step', frame.state));
  onChange(
    computed(() => playback.run.frame.value),
    ({ state, step }) => {
      const board = { ...player.settings.board, queens: state.queens };
      const solution = step?.type === 'solution' && engine.solutionOf(board);
      if (solution) fire('solved', solution);
    },
  );
  const keys = [['Escape', 'Give the keys back to the page']] as const;
  return { player, draw: () => <PlayerWidget player={player} keys={keys} /> };
}
