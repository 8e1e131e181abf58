import { limits, type NormalBoard } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { grouped } from '../../ui/numbers.ts';
import { isPlainBoard } from '../board/boards.ts';
import type { Run } from './run.ts';
import type { Search } from './search.ts';

/** A classic board with no more empty lines than this is counted within a second or so. */
const MOST_OPEN_LINES = 14;
/** Regions can leave billions of solutions, and a total is not worth a flat battery. */
const MOST_COUNTING_MS = 5000;

/** How many solutions a board has, where that is published or quick to count. */
function useTotal({ engine, board }: Search): bigint | undefined {
  const [known, setKnown] = useState<{ board: NormalBoard; total: bigint }>();
  useEffect(() => {
    const isSmall = board.size <= Math.min(limits.count, MOST_OPEN_LINES + board.queens.length);
    if (isPlainBoard(board) || !isSmall) return;
    const counting = new AbortController();
    const timer = setTimeout(() => counting.abort(), MOST_COUNTING_MS);
    engine.count(board, { signal: counting.signal }).then(
      (total) => setKnown({ board, total }),
      (error) => {
        if (!counting.signal.aborted) throw error;
      },
    );
    return () => {
      clearTimeout(timer);
      counting.abort();
    };
  }, [board]);
  if (isPlainBoard(board)) return engine.published(board.size)?.total;
  return known?.board === board ? known.total : undefined;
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
        <dt>{method.isLocal ? 'Moves' : 'Placements'}</dt>
        <dd>{grouped(counts.place + counts.move)}</dd>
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
