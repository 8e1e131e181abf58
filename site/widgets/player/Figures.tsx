import { limits } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { grouped } from '../../../bindings/teaching/index.ts';
import { useAnswer } from '../../ui/useAnswer.ts';
import { isPlainBoard } from '../board/boards.ts';
import type { Run } from './run.ts';
import type { ListedSearch } from './search.ts';

/** A classic board with no more empty lines than this is counted within a second or so. */
const MOST_OPEN_LINES = 14;
/** Regions can leave billions of solutions, and a total is not worth a flat battery. */
const MOST_COUNTING_MS = 5000;

/** How many solutions a board has, where that is published or quick to count. */
function useTotal({ engine, board }: ListedSearch): bigint | undefined {
  const isSmall = board.size <= Math.min(limits.count, MOST_OPEN_LINES + board.queens.length);
  const isPlain = isPlainBoard(board);
  const counted = useAnswer(isSmall && !isPlain ? board : undefined, async (_, leaving) => {
    const counting = new AbortController();
    const stop = (): void => counting.abort();
    leaving.addEventListener('abort', stop);
    const timer = setTimeout(stop, MOST_COUNTING_MS);
    return engine
      .count(board, { signal: counting.signal })
      .catch((error) => {
        if (!counting.signal.aborted) throw error;
        return undefined;
      })
      .finally(() => clearTimeout(timer));
  });
  return isPlain ? engine.published(board.size)?.total : counted;
}

export function Figures({ run }: { run: Run }): JSX.Element {
  const { counts } = run.frame.value.state;
  const { method } = run.search;
  const end = run.frontier.value;
  const total =
    useTotal(run.search) ?? (end.outcome === 'exhausted' ? end.counts.solution : undefined);
  // A total of many digits is set smaller, so that it stays on the line.
  const isLong = total !== undefined && total >= 1e6;
  return (
    <dl class="figures">
      <div>
        <dt>{method.breeds ? 'Children' : method.isLocal ? 'Moves' : 'Placements'}</dt>
        <dd>{grouped(counts.place + counts.move + counts.child)}</dd>
      </div>
      <div>
        <dt>Solutions found</dt>
        <dd>
          {grouped(counts.solution)}{' '}
          <span class={total === undefined || isLong ? 'note' : undefined}>
            {total === undefined ? '(total unknown)' : `of ${grouped(total)}`}
          </span>
        </dd>
      </div>
    </dl>
  );
}
