import type { Board } from 'nqueens-wasm';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { counted } from '../../../bindings/teaching/index.ts';
import { discardPaused, keyOf, records } from '../../counts/records.ts';
import { useListeners } from '../../ui/events.ts';
import { duration, roughly } from '../../ui/numbers.ts';
import { useEngine } from '../../widgets/engine.ts';
import { Counter, type CounterState } from './counter.ts';
import { agreement, largestCount, nameOf } from './tasks.ts';
import './count.css';

const percent = (fraction: number): string => `${Math.floor(100 * fraction)}%`;

function Outcome({ state }: { state: CounterState }): JSX.Element | null {
  const engine = useEngine();
  switch (state.phase) {
    case 'warning':
      return (
        <p>
          Counting {nameOf(state.task)} will take{' '}
          {state.msLeft === undefined ? 'well over a minute' : `roughly ${duration(state.msLeft)}`}{' '}
          on this device, and keep it busy. You can stop at any time and resume later.
        </p>
      );
    case 'done':
      return (
        <>
          <p class="count-answer">
            {counted(state.count, state.task.unique ? 'unique solution' : 'solution')}
          </p>
          <p class="note">
            {nameOf(state.task)}, counted in {duration(state.ms)}.
            {agreement(engine, state.task, state.count)}
          </p>
        </>
      );
    case 'failed':
      return <p>{state.message}</p>;
    default:
      return null;
  }
}

function Progress({ state }: { state: CounterState & { phase: 'counting' } }): JSX.Element {
  return (
    <div class="count-progress">
      <progress aria-label={`Counting ${nameOf(state.task)}`} value={state.fraction} />
      <dl class="figures">
        <div>
          <dt>{nameOf(state.task)}</dt>
          <dd>{percent(state.fraction)}</dd>
        </div>
        <div>
          <dt>Time left</dt>
          <dd>
            {state.msLeft === undefined
              ? 'Timing'
              : duration(Math.ceil(state.msLeft / 1000) * 1000)}
          </dd>
        </div>
        <div>
          <dt>Solutions a second</dt>
          <dd>{roughly(state.perSecond ?? 0)}</dd>
        </div>
      </dl>
    </div>
  );
}

function PausedCounts({ counter }: { counter: Counter }): JSX.Element | null {
  const { paused } = records.value;
  if (paused.length === 0) return null;
  return (
    <ul class="paused-counts" aria-label="Unfinished counts">
      {paused.map((count) => (
        <li key={keyOf(count)}>
          <span>
            {nameOf(count)}: {percent(count.fraction)} counted
          </span>
          <button
            type="button"
            onClick={() => counter.start({ board: count.board, unique: count.unique })}
          >
            Resume
          </button>
          <button type="button" class="quiet" onClick={() => discardPaused(count)}>
            Discard
          </button>
        </li>
      ))}
    </ul>
  );
}

/** Counts a board, and offers to resume any count that was left unfinished. */
export function CountPanel({
  board,
  unique = false,
  children,
}: {
  board: Board;
  unique?: boolean;
  /** Buttons to stand before Count. */
  children?: ComponentChildren;
}): JSX.Element {
  const engine = useEngine();
  const [counter] = useState(() => new Counter(engine));
  const task = { board, unique };
  useListeners(
    (options) => addEventListener('pagehide', () => counter.cancel(), options),
    [counter],
  );
  useEffect(() => () => counter.cancel(), [counter]);
  // An answer must not stay beside another board. A count under way goes on, under its own name.
  useEffect(() => {
    if (counter.state.peek().phase !== 'counting') counter.cancel();
  }, [counter, keyOf(task)]);

  const state = counter.state.value;
  const largest = largestCount(board);
  const isTooLarge = board.size > largest;
  const isCounting = state.phase === 'counting';
  function press(): void {
    if (isCounting) counter.cancel();
    else if (state.phase === 'warning') counter.confirm();
    else counter.start(task);
  }
  return (
    <div class="count-panel">
      <div class="cluster">
        {children}
        <button
          type="button"
          class="count-button"
          disabled={isTooLarge && !isCounting}
          onClick={press}
        >
          {isCounting ? 'Cancel' : state.phase === 'warning' ? 'Count anyway' : 'Count'}
        </button>
        {state.phase === 'warning' && (
          <button type="button" onClick={() => counter.cancel()}>
            Not now
          </button>
        )}
        {isTooLarge && (
          <p class="note">
            Counting goes up to {largest} × {largest}.
          </p>
        )}
      </div>
      {state.phase === 'counting' && <Progress state={state} />}
      <div aria-live="polite">
        <Outcome state={state} />
      </div>
      {!isCounting && <PausedCounts counter={counter} />}
    </div>
  );
}
