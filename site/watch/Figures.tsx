import type { Board, NormalBoard } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { engine, LARGEST_COUNT } from '../shell/engine.ts';
import { grouped } from '../ui/numbers.ts';
import { isEmptyBoard } from '../widgets/board/boards.ts';
import type { Run } from './run.ts';

/** A board with no more empty lines than this is counted within a second or so. */
const MOST_OPEN_LINES = 14;

/** How many solutions a board has, where that is published or quick to count. */
function useTotal(board: NormalBoard): bigint | undefined {
  const [known, setKnown] = useState<{ board: Board; total: bigint }>();
  useEffect(() => {
    const isSmall = board.size <= Math.min(LARGEST_COUNT, MOST_OPEN_LINES + board.queens.length);
    if (isEmptyBoard(board) || !isSmall) return;
    const counting = new AbortController();
    engine.count(board, { signal: counting.signal }).then(
      (total) => setKnown({ board, total }),
      (error) => {
        if (!counting.signal.aborted) throw error;
      },
    );
    return () => counting.abort();
  }, [board]);
  if (isEmptyBoard(board)) return engine.published(board.size)?.total;
  return known?.board === board ? known.total : undefined;
}

export function Figures({ run }: { run: Run }): JSX.Element {
  const { counts } = run.frame.value.state;
  const { board, method } = run.settings;
  const end = run.frontier.value;
  const total = useTotal(board) ?? (end.outcome === 'exhausted' ? end.counts.solution : undefined);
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
