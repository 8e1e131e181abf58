import type { JSX } from 'preact';
import { Icon, IconButton } from './Icon.tsx';

interface TransportButtonsProps {
  /** Whatever is being played: a search, or a recording of a program. */
  of: {
    goTo(index: number): void;
    step(direction: 1 | -1): void;
    play(direction: 1 | -1): void;
    pause(): void;
  };
  isMoving: boolean;
  isAtStart: boolean;
  isAtEnd: boolean;
}

export function TransportButtons(props: TransportButtonsProps): JSX.Element {
  const { of: played, isMoving, isAtStart, isAtEnd } = props;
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
      <button
        type="button"
        class="primary play"
        onClick={() => (isMoving ? played.pause() : played.play(1))}
      >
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
