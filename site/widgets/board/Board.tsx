import type { Square } from 'nqueens-wasm';
import type { Naming } from 'nqueens-wasm/words';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { columnLabel, rowLabel } from '../../../bindings/teaching/index.ts';
import { range } from '../../ui/numbers.ts';
import { describeSquares } from './descriptions.ts';
import { Picture } from './Picture.tsx';
import { SquareGrid } from './SquareGrid.tsx';
import type { Scene } from './scene.ts';

interface BoardProps {
  scene: Scene;
  label: string;
  naming?: Naming;
  /** The scene changes too fast to follow: nothing is animated, and descriptions wait. */
  isRushing?: boolean;
  /** A click, a tap, Enter or Space. */
  onPress?(square: Square): void;
  /** Drawn as in Picture. */
  children?: ComponentChildren;
}

function Coordinates({ side, labels }: { side: string; labels: string[] }): JSX.Element {
  const every = Math.ceil(labels.length / 16);
  return (
    <div class={`coordinates ${side}`} aria-hidden="true">
      {labels.map((text, index) => (
        <span key={text}>{index % every === 0 ? text : ''}</span>
      ))}
    </div>
  );
}

/** The board of every view, up to 64 by 64. */
export function Board(props: BoardProps): JSX.Element {
  const { scene, label, naming = 'chess', isRushing = false, onPress } = props;
  const { size } = scene;
  const lines = range(0, size - 1);
  const grid = useMemo(
    () => (
      <SquareGrid
        size={size}
        label={label}
        descriptions={describeSquares(scene, naming)}
        onPress={onPress}
      />
    ),
    [size, label, naming, isRushing || scene, isRushing || onPress],
  );
  return (
    <div class={isRushing ? 'board rushing' : 'board'}>
      <Coordinates side="rows" labels={lines.map((row) => rowLabel(row, size, naming))} />
      <div class="squares">
        <Picture scene={scene}>{props.children}</Picture>
        {grid}
      </div>
      <Coordinates side="columns" labels={lines.map((col) => columnLabel(col, naming))} />
    </div>
  );
}
