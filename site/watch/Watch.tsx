import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ViewProps } from '../shell/address.ts';
import { useListeners } from '../ui/events.ts';
import { Boards, Sentence } from './Boards.tsx';
import { Classroom } from './Classroom.tsx';
import { Figures } from './Figures.tsx';
import { useKeys } from './keys.ts';
import { Lesson } from './lesson.ts';
import { MoreOptions, Options, RivalSelect } from './Options.tsx';
import { openPanels, PanelSwitches, Panels } from './panels/Panels.tsx';
import type { Player } from './player.ts';
import { Timeline } from './Timeline.tsx';
import { Transport } from './Transport.tsx';
import { WorkTable } from './WorkTable.tsx';
import './layout.css';
import './tables.css';
import './watch.css';

/** Ticks the player once a frame, for as long as it has something to do. */
function useClock(player: Player): void {
  useSignalEffect(() => {
    if (!player.needsTicks.value) return;
    let before: number | undefined;
    let request = requestAnimationFrame(function onFrame(now) {
      request = requestAnimationFrame(onFrame);
      player.tick(now - (before ?? now));
      before = now;
    });
    return () => cancelAnimationFrame(request);
  });
}

/** Keeps the address at the step on show. On the way to a far step, it stays at the goal. */
function useBookmark(lesson: Lesson): void {
  const { player } = lesson;
  const catchUp = (): void => {
    if (player.direction.peek() !== 0) lesson.bookmark();
  };
  useSignalEffect(() => {
    if (!player.isMoving.value) return lesson.bookmark();
    // Browsers ignore a page that changes its address in every frame.
    const timer = setInterval(catchUp, 500);
    return () => clearInterval(timer);
  });
  useListeners((options) => addEventListener('click', catchUp, { ...options, capture: true }), []);
}

export function Watch({ params }: ViewProps): JSX.Element {
  const [lesson] = useState(() => new Lesson(params));
  const { player, settings } = lesson;
  const { run } = player;
  useClock(player);
  useKeys(lesson);
  useBookmark(lesson);

  const isStudying = !!settings.rival || openPanels(lesson).length > 0;
  const [isOpenAtFirst] = useState(isStudying);
  return (
    <div class={`stage watch ${isStudying ? 'studying' : ''} ${settings.rival ? 'comparing' : ''}`}>
      <h1 class="visually-hidden">Watch a search</h1>
      <div class="lectern">
        <Boards lesson={lesson} />
        <div class="stack controls">
          {!settings.rival && <Sentence lesson={lesson} run={run} />}
          <Transport player={player} />
          <Timeline player={player} />
        </div>
      </div>
      <div class="stack desk">
        <div class="scores">
          {!settings.rival && <Figures run={run} />}
          <Classroom lesson={lesson} />
        </div>
        <Options lesson={lesson} />
        <details class="extras" open={isOpenAtFirst}>
          <summary>Code, search tree, comparison and more</summary>
          <div class="cluster options">
            <PanelSwitches lesson={lesson} />
            <RivalSelect lesson={lesson} />
          </div>
        </details>
        {settings.rival && <WorkTable key={run.key} settings={settings} />}
        <Panels lesson={lesson} />
        <MoreOptions lesson={lesson} />
      </div>
    </div>
  );
}
