import type { JSX } from 'preact';
import { Board } from '../widgets/board/Board.tsx';
import type { Figure } from './judge/exercise.ts';

/** With rows and columns numbered as a program numbers them. */
export function BoardFigure({ figure: { scene, caption } }: { figure: Figure }): JSX.Element {
  return (
    <figure class="code-figure" style={{ '--size': scene.size }}>
      <Board scene={scene} label={caption} naming="index" />
      <figcaption class="note">{caption}</figcaption>
    </figure>
  );
}
