import { useComputed, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Board } from '../board/Board.tsx';
import { Legend } from '../board/Legend.tsx';
import { type ViewProps, writeAddress } from '../shell/address.ts';
import { engine } from '../shell/engine.ts';
import { ParamReader } from '../shell/params.ts';
import { Segments, SizeSelect } from '../ui/Fields.tsx';
import { grouped } from '../ui/numbers.ts';
import { Player } from './player.ts';
import type { Run } from './run.ts';
import { sceneFor } from './scene.ts';
import { sentenceFor } from './sentence.ts';
import { LARGEST_SIZE, readSettings, type Settings, settingsParams } from './settings.ts';
import { Transport } from './Transport.tsx';
import './watch.css';

/** Ticks the player once a frame, for as long as it has something to do. */
function useClock(player: Player): void {
  const needsTicks = useComputed(() => player.needsTicks);
  useSignalEffect(() => {
    if (!needsTicks.value) return;
    let before: number | undefined;
    let request = requestAnimationFrame(function onFrame(now) {
      request = requestAnimationFrame(onFrame);
      player.tick(now - (before ?? now));
      before = now;
    });
    return () => cancelAnimationFrame(request);
  });
}

export function Watch({ params }: ViewProps): JSX.Element {
  const [player] = useState(() => {
    const reader = new ParamReader(params);
    return new Player(readSettings(reader), reader.number('step', 0, Number.MAX_SAFE_INTEGER, 0));
  });
  useClock(player);
  useSignalEffect(() => {
    if (player.isPlaying.value || player.destination.value !== undefined) return;
    const step = player.index || undefined;
    writeAddress('watch', { ...settingsParams(player.run.value.settings), step }, 'replace');
  });

  const run = player.run.value;
  const { settings } = run;
  const { board } = settings;
  const frame = run.frame.value;
  const { counts } = frame.state;
  const isTooFastToRead = player.isRushing || (player.isPlaying.value && player.speed.value > 1);

  function change(changes: Partial<Settings>): void {
    writeAddress('watch', settingsParams({ ...settings, ...changes }), 'push');
    player.change({ ...settings, ...changes });
  }

  return (
    <div class="stage watch">
      <h1 class="visually-hidden">Watch a search</h1>
      <div>
        <Board
          scene={sceneFor(frame, settings)}
          label="The search's board"
          isRushing={player.isRushing}
        />
        <Legend
          entries={[
            'trying',
            'newest',
            'attacked',
            'clash',
            board.queens.length > 0 && 'given',
            board.blocked.length > 0 && 'blocked',
          ]}
        />
      </div>
      <div class="stack">
        <p class="sentence" role="status" aria-live={isTooFastToRead ? 'off' : 'polite'}>
          {sentenceFor(frame, settings, 'chess')}
        </p>
        <Transport player={player} />
        <dl class="figures">
          <div>
            <dt>Placements</dt>
            <dd>{grouped(counts.place)}</dd>
          </div>
          <div>
            <dt>Solutions found</dt>
            <dd>
              {grouped(counts.solution)} of {solutionTotal(run)}
            </dd>
          </div>
        </dl>
        <div class="cluster">
          <SizeSelect
            value={board.size}
            least={1}
            most={LARGEST_SIZE}
            onChange={(size) => change({ board: { size, queens: [], blocked: [] } })}
          />
          <Segments
            label="Direction"
            value={settings.order}
            options={[
              ['rows', 'Row by row'],
              ['columns', 'Column by column'],
            ]}
            onChange={(order) => change({ order })}
          />
          <Segments
            label="Look for"
            value={settings.until}
            options={[
              ['first', 'First solution'],
              ['all', 'All solutions'],
            ]}
            onChange={(until) => change({ until })}
          />
        </div>
      </div>
    </div>
  );
}

/** How many solutions the board has, where that is published or the search has shown it. */
function solutionTotal({ settings: { board }, frontier }: Run): string {
  const { outcome, counts } = frontier.value;
  if (outcome === 'exhausted') return grouped(counts.solution);
  const isEmpty = board.queens.length + board.blocked.length === 0;
  const total = isEmpty ? engine.published(board.size)?.total : undefined;
  return total === undefined ? 'an unknown number' : grouped(total);
}
