import type { JSX } from 'preact';
import { Icon, IconButton } from '../ui/Icon.tsx';
import { counted, grouped } from '../ui/numbers.ts';
import { type Player, SPEEDS } from './player.ts';

function SpeedSlider({ player }: { player: Player }): JSX.Element {
  const speed = player.speed.value;
  const text = speed < 1 ? '1 step in 2 seconds' : `${counted(speed, 'step')} a second`;
  return (
    <div class="slider speed">
      <p class="note" aria-hidden="true">
        {text}
      </p>
      <input
        type="range"
        aria-label="Speed"
        aria-valuetext={text}
        max={SPEEDS.length - 1}
        value={SPEEDS.indexOf(speed)}
        onInput={(event) => {
          player.speed.value = SPEEDS[event.currentTarget.valueAsNumber] ?? speed;
        }}
      />
    </div>
  );
}

function Timeline({ player }: { player: Player }): JSX.Element {
  const run = player.run.value;
  const unknown = run.isSurveying ? 'a total still being counted' : 'an unknown total';
  const text = `Step ${grouped(player.index)} of ${run.total === undefined ? unknown : grouped(run.total)}`;
  return (
    <div class="slider">
      <p class="note">{text}</p>
      <input
        type="range"
        aria-label="Step"
        aria-valuetext={text}
        max={run.frontier.value.index}
        value={player.index}
        onInput={(event) => player.goTo(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}

export function Transport({ player }: { player: Player }): JSX.Element {
  const isMoving = player.isPlaying.value || player.destination.value !== undefined;
  const isAtStart = player.index === 0;
  return (
    <>
      <div class="cluster transport">
        <IconButton
          icon="start"
          label="Reset"
          isUnavailable={isAtStart}
          onClick={() => player.goTo(0)}
        />
        <IconButton
          icon="back"
          label="Step back"
          isUnavailable={isAtStart}
          onClick={() => player.goTo(player.index - 1)}
        />
        <button
          type="button"
          class="primary play"
          onClick={() => (isMoving ? player.pause() : player.play())}
        >
          <Icon name={isMoving ? 'pause' : 'play'} />
          {isMoving ? 'Pause' : 'Play'}
        </button>
        <IconButton
          icon="forward"
          label="Step forward"
          isUnavailable={player.isAtEnd}
          onClick={() => player.goTo(player.index + 1)}
        />
        <IconButton
          icon="end"
          label="Go to the end"
          isUnavailable={player.isAtEnd}
          onClick={() => player.goTo(Infinity)}
        />
        <SpeedSlider player={player} />
      </div>
      <Timeline player={player} />
    </>
  );
}
