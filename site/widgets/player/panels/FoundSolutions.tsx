import type { Square } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { grouped } from '../../../../bindings/teaching/index.ts';
import { IconButton } from '../../../ui/Icon.tsx';
import { range } from '../../../ui/numbers.ts';
import { type Task, useTask } from '../../../ui/task.ts';
import { Picture } from '../../board/Picture.tsx';
import { sceneOf } from '../../board/scene.ts';
import type { Run } from '../run.ts';
import type { PanelProps } from './panel.ts';
import { useSteady } from './steady.ts';

const PAGE = 12;

interface Found {
  number: number;
  index: number;
  queens: Square[];
}

function* solutionsBetween(run: Run, first: number, last: number): Task<Found[]> {
  const found: Found[] = [];
  for (const number of range(first, last)) {
    const { index, queens } = run.trace.seekSolution(number);
    found.push({ number, index, queens });
    yield;
  }
  return found;
}

export function FoundSolutions({ player, run, frame }: PanelProps): JSX.Element {
  const { board } = run.search;
  const count = frame.state.counts.solution;
  const lastPage = Math.max(0, Math.ceil(count / PAGE) - 1);
  // Until an earlier page is chosen, the list follows the search.
  const [chosenPage, choosePage] = useState(Infinity);
  const page = Math.min(chosenPage, lastPage);
  const first = page * PAGE + 1;
  const last = Math.min(first + PAGE - 1, count);
  const latest = useTask(() => solutionsBetween(run, first, last), [first, last]);
  const [found, aiming] = useSteady(latest, player.playback);
  const list = useMemo(
    () =>
      found?.map(({ number, index, queens }, place) => (
        <li key={place}>
          <button
            type="button"
            aria-label={`Go to solution ${grouped(number)}`}
            onClick={() => player.playback.goTo(index)}
          >
            <Picture scene={sceneOf({ ...board, queens })} />
            {grouped(number)}
          </button>
        </li>
      )),
    [found],
  );
  return (
    <>
      <div class="panel-heading">
        <h2>Found so far: {grouped(count)}</h2>
        <IconButton
          icon="back"
          label="Earlier solutions"
          isQuiet
          isUnavailable={page === 0}
          onClick={() => choosePage(page - 1)}
        />
        <IconButton
          icon="forward"
          label="Later solutions"
          isQuiet
          isUnavailable={page === lastPage}
          onClick={() => choosePage(page + 1 < lastPage ? page + 1 : Infinity)}
        />
      </div>
      {count === 0 ? (
        <p class="note">Each solution appears here as it is found.</p>
      ) : (
        <ol class="found" {...aiming}>
          {list}
        </ol>
      )}
    </>
  );
}
