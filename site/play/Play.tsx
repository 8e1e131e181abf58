import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type ViewProps, writeAddress } from '../shell/address.ts';
import { Chooser } from './Chooser.tsx';
import { addressOf, gameAt } from './choose.ts';
import { Coach } from './coach.ts';
import { checkDate } from './daily.ts';
import type { Game } from './game.ts';
import { Heading } from './Heading.tsx';
import { Instructions } from './Instructions.tsx';
import { QUEEN } from './moves.ts';
import { PlayBoard } from './PlayBoard.tsx';
import { Records } from './Records.tsx';
import { Sharing } from './Sharing.tsx';
import { refresh } from './store.ts';
import { Help, Tools } from './Tools.tsx';
import { Table, type Tool, timer } from './table.ts';
import './play.css';

function seat(game: Game, how: 'push' | 'replace'): { table: Table; coach: Coach } {
  const table = new Table(game);
  writeAddress('play', addressOf(game), how);
  return { table, coach: new Coach(table) };
}

/** Ties a table to the page for as long as it is shown, and returns what unties it. */
function attend(table: Table, coach: Coach): () => void {
  const leaving = new AbortController();
  const { signal } = leaving;
  function watchIfVisible(): void {
    // A tab may have been left open overnight.
    checkDate();
    table.setWatched(document.visibilityState === 'visible');
  }
  function onKeyDown(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    if (key === 'z' && !event.shiftKey) table.undo();
    else table.redo();
  }
  document.addEventListener('visibilitychange', watchIfVisible, { signal });
  addEventListener('pageshow', watchIfVisible, { signal });
  addEventListener('pagehide', () => table.setWatched(false), { signal });
  addEventListener('storage', () => table.catchUp(), { signal });
  addEventListener('keydown', onKeyDown, { signal });
  const stops = [timer.subscribe(watchIfVisible), table.key.subscribe(() => coach.dismiss())];
  if (table.game.peek().mode === 'shared') coach.warnIfHopeless();
  return () => {
    leaving.abort();
    for (const stop of stops) stop();
    coach.dismiss();
    table.setWatched(false);
  };
}

export function Play({ params }: ViewProps): JSX.Element {
  const [{ table, coach }, setSeat] = useState(() => {
    refresh();
    return seat(gameAt(params), 'replace');
  });
  const tool = useSignal<Tool>(QUEEN);
  useLayoutEffect(() => attend(table, coach), [table]);

  const game = table.game.value;
  const open = (chosen: Game): void => setSeat(seat(chosen, 'push'));

  return (
    <div class="stage play-view">
      <Heading table={table} />
      <PlayBoard table={table} coach={coach} tool={tool} />
      <div class="stack panel">
        <p class={table.isSolved.value ? 'sentence won' : 'sentence'} role="status">
          {coach.stage.value?.sentence ?? table.sentence.value}
        </p>
        <Tools table={table} coach={coach} tool={tool} open={open} />
        <Chooser game={game} open={open} />
        <Help table={table} coach={coach} />
        <div class="folds">
          <Instructions />
          <Records game={game} open={open} />
          <Sharing table={table} />
        </div>
      </div>
    </div>
  );
}
