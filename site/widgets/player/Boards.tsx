import type { JSX } from 'preact';
import { counted } from '../../../bindings/teaching/index.ts';
import { Board } from '../board/Board.tsx';
import { Legend } from '../board/Legend.tsx';
import { USUAL_SENTENCE } from './layout.ts';
import { Overlay, OverlayKey } from './Overlay.tsx';
import type { Player } from './player.ts';
import type { Run } from './run.ts';
import { sceneFor, showsAttacked } from './scene.ts';
import { sentenceFor } from './search.ts';

interface RunProps {
  player: Player;
  run: Run;
}

/** Hiding it leaves it for screen readers. Only the first search's is read aloud. */
export function Sentence({
  player,
  run,
  isHidden,
}: RunProps & { isHidden?: boolean }): JSX.Element {
  const isFirst = run === player.playback.run;
  const frame = run.frame.value;
  const caption = player.state.caption.value;
  const text =
    caption?.index === frame.state.index
      ? caption.text
      : sentenceFor(frame, run.search, player.wording);
  // Text takes room by the square of its type, and a fifth of a narrow line may go unused.
  const shrinking = Math.min(1, Math.sqrt((0.8 * USUAL_SENTENCE) / text.length));
  return (
    <p
      class={player.shows('sentence') && !isHidden ? 'sentence' : 'visually-hidden'}
      style={{ '--shrinking': shrinking }}
      role={isFirst ? 'status' : undefined}
      aria-live={isFirst && !player.playback.isFasterThan(1) ? 'polite' : 'off'}
    >
      {text}
    </p>
  );
}

export function RunBoard({ player, run, label }: RunProps & { label: string }): JSX.Element {
  const { playback } = player;
  const { search } = run;
  const frame = run.frame.value;
  return (
    <Board
      scene={{ ...sceneFor(frame, search), hasLetters: player.wording.hasLetters }}
      label={label}
      naming={player.state.naming.value}
      isRushing={playback.isFasterThan(15)}
      onPress={
        playback.isAtStart.value && !playback.isMoving.value
          ? (square) => player.cycle(square)
          : undefined
      }
    >
      <Overlay player={player} run={run} frame={frame} />
    </Board>
  );
}

function WorkSoFar({ run }: { run: Run }): JSX.Element {
  const { checks, counts } = run.frame.value.state;
  return (
    <p class="note work-so-far">
      <span>{counted(checks, 'check')}</span>
      <span>{counted(counts.solution, 'solution')}</span>
    </p>
  );
}

export function Boards({
  player,
  hasSentences,
}: {
  player: Player;
  hasSentences: boolean;
}): JSX.Element {
  const runs = player.playback.state.runs.value;
  if (runs.length === 1)
    return <RunBoard player={player} run={runs[0]} label="The search's board" />;
  return (
    <>
      {runs.map((run, side) => (
        <div key={side} class="side">
          <h2>{run.search.method.card.title}</h2>
          <RunBoard
            player={player}
            run={run}
            label={side ? 'The second board' : 'The first board'}
          />
          <WorkSoFar run={run} />
          <Sentence player={player} run={run} isHidden={!hasSentences} />
        </div>
      ))}
    </>
  );
}

export function BoardLegend({ player }: { player: Player }): JSX.Element {
  const { board } = player.settings;
  return (
    <Legend
      hasRegions={!!board.regions}
      entries={[
        'trying',
        'newest',
        player.playback.state.runs.value.some((run) => showsAttacked(run.search)) && 'attacked',
        'clash',
        board.queens.length > 0 && 'given',
        board.blocked.length > 0 && 'blocked',
      ]}
    >
      <OverlayKey player={player} />
    </Legend>
  );
}
