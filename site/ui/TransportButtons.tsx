import type { JSX } from 'preact';
import { Icon, IconButton } from './Icon.tsx';
import type { Transport } from './transport.ts';

export function TransportButtons({ of: played }: { of: Transport }): JSX.Element {
  const [isAtStart, isAtEnd] = [played.isAtStart.value, played.isAtEnd.value];
  const isMoving = played.isMoving.value;
  return (
    <div class="transport">
      <IconButton
        icon="start"
        label="Reset"
        isUnavailable={isAtStart}
        onClick={() => played.goTo(0)}
      />
      <IconButton
        icon="back"
        label="Step back"
        isUnavailable={isAtStart}
        onClick={() => played.step(-1)}
      />
      <IconButton
        icon="rewind"
        label="Play backwards"
        isUnavailable={isAtStart}
        onClick={() => played.play(-1)}
      />
      <button type="button" class="primary play" onClick={() => played.toggle(1)}>
        <Icon name={isMoving ? 'pause' : 'play'} />
        {isMoving ? 'Pause' : 'Play'}
      </button>
      <IconButton
        icon="forward"
        label="Step forward"
        isUnavailable={isAtEnd}
        onClick={() => played.step(1)}
      />
      <IconButton
        icon="end"
        label="Go to the end"
        isUnavailable={isAtEnd}
        onClick={() => played.goTo(Infinity)}
      />
    </div>
  );
}
