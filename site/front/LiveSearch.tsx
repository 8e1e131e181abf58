import type { Queens } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { IconButton } from '../ui/Icon.tsx';
import { Picture } from '../widgets/board/Picture.tsx';
import type { Piece } from '../widgets/board/scene.ts';

const SIZE = 8;
const SOLUTION_MS = 3000;

interface Shot {
  queens: Piece[];
  caption: string;
  isSolved: boolean;
  milliseconds: number;
}

/** Backtracking through every solution and round again, seen each time a queen is placed. */
function* shotsOf(engine: Queens): Generator<Shot, never> {
  const total = engine.published(SIZE)?.total;
  while (true) {
    const trace = engine.steps(SIZE, { until: 'all' });
    let sinceSolution = 0;
    for (const step of trace) {
      if (step.type !== 'place') continue;
      const { queens, counts } = trace.state;
      const isSolved = queens.length === SIZE;
      sinceSolution = isSolved ? 0 : sinceSolution + 1;
      yield {
        queens: queens.map((queen) => {
          const look = queen.row === step.row ? 'newest' : undefined;
          return { ...queen, id: queen.row, look: isSolved ? 'solved' : look };
        }),
        caption: isSolved
          ? `Solution ${counts.solution + 1} of ${total}`
          : `Searching, move ${counts.place}`,
        isSolved,
        // Slow enough to follow at first, and then quick enough to wait for.
        milliseconds: isSolved ? SOLUTION_MS : Math.max(70, 500 * 0.88 ** sinceSolution),
      };
    }
  }
}

export function LiveSearch({ engine }: { engine: Queens }): JSX.Element {
  const [shots] = useState(() => shotsOf(engine));
  const [isPlaying, setPlaying] = useState(!matchMedia('(prefers-reduced-motion: reduce)').matches);
  const [shot, setShot] = useState(() => {
    let first = shots.next().value;
    // A board that stands still is worth seeing only if it is solved.
    while (!isPlaying && !first.isSolved) first = shots.next().value;
    return first;
  });
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => setShot(shots.next().value), shot.milliseconds);
    return () => clearTimeout(timer);
  }, [isPlaying, shot]);
  return (
    <figure class="live-search">
      <Picture
        scene={{ size: SIZE, queens: shot.queens }}
        label="A computer places queens row by row, and moves one on whenever it is stuck."
      />
      <figcaption class="note">
        {shot.caption}
        <IconButton
          icon={isPlaying ? 'pause' : 'play'}
          label={isPlaying ? 'Pause the search' : 'Run the search'}
          isQuiet
          onClick={() => setPlaying(!isPlaying)}
        />
      </figcaption>
    </figure>
  );
}
