import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Embed } from '../embed/Embed.tsx';
import { asSearch } from '../embed/snippets.ts';
import { LANGUAGES } from '../listings/program.ts';
import { linkTo, type ViewProps, writeAddress } from '../shell/address.ts';
import { CopyLink } from '../shell/PublicAddress.tsx';
import {
  embedParams,
  exerciseParams,
  paramsOf,
  playerAt,
  startParams,
} from '../shell/player-params.ts';
import { SendTo } from '../shell/SendTo.tsx';
import { letters, preference } from '../shell/storage.ts';
import { useListeners } from '../ui/events.ts';
import { notify } from '../ui/notify.ts';
import { listenForKeys } from '../widgets/player/keys.ts';
import { PlayerWidget } from '../widgets/player/PlayerWidget.tsx';
import type { Player } from '../widgets/player/player.ts';
import type { Exercise } from '../widgets/player/predict/exercise.ts';
import type { Settings } from '../widgets/player/settings.ts';
import { Export } from './export/Export.tsx';
import { FullScreen } from './FullScreen.tsx';
import { invite } from './opening.ts';
import { attempts, speed, stride } from './visit.ts';
import './watch.css';

const naming = preference('naming', ['chess', 'index']);
const language = preference('language', LANGUAGES);

const bookmark = (player: Player): void => writeAddress('watch', paramsOf(player), 'replace');

function openPlayer({ engine, params }: ViewProps): Player {
  /** Each search and each exercise is a stop for the Back button. */
  function beforeChange(next: Settings, exercise?: Exercise): void {
    const asked = exercise && exerciseParams(exercise, player.playback.run.search.method);
    bookmark(player);
    writeAddress('watch', { ...startParams(next, player), ...asked }, 'push');
  }
  const host = { notify, beforeChange, naming, language, letters, speed, stride, attempts };
  const player = playerAt(engine, params, host);
  if (String(params) === '') invite(player, matchMedia('(min-width: 48rem)').matches);
  return player;
}

/** Keeps the address at the step on show. On the way to a far step, it stays at the goal. */
function useBookmark(player: Player): void {
  const { playback } = player;
  const catchUp = (): void => {
    if (playback.state.direction.peek() !== 0) bookmark(player);
  };
  useSignalEffect(() => {
    if (!playback.isMoving.value) return bookmark(player);
    // Browsers ignore a page that changes its address in every frame.
    const timer = setInterval(catchUp, 500);
    return () => clearInterval(timer);
  });
  useListeners((options) => addEventListener('click', catchUp, { ...options, capture: true }), []);
}

/** The player, with what only a whole page can give it. */
export function Watch(props: ViewProps): JSX.Element {
  const [player] = useState(() => openPlayer(props));
  useBookmark(player);
  // A clicker has to work wherever the focus is.
  useListeners(({ signal }) => listenForKeys(document.documentElement, player, signal), []);
  return (
    <div class="watch">
      <h1 class="visually-hidden">Watch a search</h1>
      <PlayerWidget
        player={player}
        tools={<FullScreen />}
        keys={[['Escape', 'Leave full screen']]}
        link={
          <>
            <CopyLink
              label={`Copy a link to this ${player.quiz.value ? 'exercise' : 'step'}`}
              link={() => linkTo('watch', paramsOf(player))}
            />
            <Embed offers={() => [asSearch(embedParams(player))]} />
            {!player.quiz.value && (
              <>
                <Export player={player} />
                <SendTo board={player.settings.board} views={['play', 'solutions', 'lab']} />
              </>
            )}
          </>
        }
      />
    </div>
  );
}
