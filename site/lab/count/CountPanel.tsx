import type { Board } from 'nqueens-wasm';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { counted } from '../../../bindings/teaching/index.ts';
import { type CountTask, keyOf, pausedCount, records, savePaused } from '../../counts/records.ts';
import { useListeners } from '../../ui/events.ts';
import { notify } from '../../ui/notify.ts';
import { duration, roughly } from '../../ui/numbers.ts';
import { useEngine } from '../../widgets/engine.ts';
import { Counter, type CounterState } from './counter.ts';
import { Progress, percent } from './Progress.tsx';
import { longTime } from './pace.ts';
import { agreement, largestCount, nameOf } from './tasks.ts';
import './count.css';

function Outcome({ state }: { state: CounterState }): JSX.Element | null {
  const engine = useEngine();
  switch (state.phase) {
    case 'warning':
      return (
        <p>
          Counting {nameOf(state.task)} will take {longTime(state.msLeft)}
          on this device, and keep it busy. You can pause at any time and resume later.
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

interface UnfinishedProps {
  counter: Counter;
  /** The main button resumes this one. */
  inView: CountTask;
  onDiscard(task: CountTask): void;
}

/** The running count, or else the paused ones. */
function Unfinished({ counter, inView, onDiscard }: UnfinishedProps): JSX.Element | null {
  const state = counter.state.value;
  const { paused } = records.value;
  const discardButton = (task: CountTask): JSX.Element => (
    <button type="button" class="quiet" onClick={() => onDiscard(task)}>
      Discard
    </button>
  );
  if (state.phase === 'counting') {
    return (
      <>
        <Progress
          label={`Counting ${nameOf(state.task)}`}
          name={nameOf(state.task)}
          fraction={state.fraction}
          msLeft={state.msLeft}
        >
          <div>
            <dt>Solutions a second</dt>
            <dd>{roughly(state.perSecond ?? 0)}</dd>
          </div>
        </Progress>
        <div class="unfinished-count">
          <span class="note">Pausing keeps the progress.</span>
          {discardButton(state.task)}
        </div>
      </>
    );
  }
  if (paused.length === 0) return null;
  return (
    <ul class="paused-counts" aria-label="Unfinished counts">
      {paused.map((count) => (
        <li key={keyOf(count)} class="unfinished-count">
          <span>
            {nameOf(count)}: paused at {percent(count.fraction)}
          </span>
          {keyOf(count) !== keyOf(inView) && (
            <button
              type="button"
              onClick={() => counter.start({ board: count.board, unique: count.unique })}
            >
              Resume
            </button>
          )}
          {discardButton(count)}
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
  const mainButton = useRef<HTMLButtonElement>(null);
  const task = { board, unique };
  useListeners(
    (options) => addEventListener('pagehide', () => counter.pause(), options),
    [counter],
  );
  useEffect(() => () => counter.pause(), [counter]);
  // An answer must not stay beside another board. A count under way goes on, under its own name.
  useEffect(() => {
    if (counter.state.peek().phase !== 'counting') counter.pause();
  }, [counter, keyOf(task)]);

  const state = counter.state.value;
  const largest = largestCount(board);
  const isTooLarge = board.size > largest;
  const isCounting = state.phase === 'counting';
  function mainAction(): [label: string, run: () => void] {
    if (isCounting) return ['Pause', () => counter.pause()];
    if (state.phase === 'warning') return ['Count anyway', () => counter.confirm()];
    return [pausedCount(task) ? 'Resume' : 'Count', () => counter.start(task)];
  }
  const [label, press] = mainAction();
  function discard(unwanted: CountTask): void {
    const lost = counter.discard(unwanted);
    mainButton.current?.focus();
    if (!lost) return;
    // It may have taken hours.
    notify(`The count of ${nameOf(lost)} was discarded at ${percent(lost.fraction)}.`, {
      holds: () => counter.state.value.phase !== 'counting' && !pausedCount(lost),
      action: { label: 'Bring it back', run: () => savePaused(lost) },
    });
  }
  return (
    <div class="count-panel">
      <div class="cluster">
        {children}
        <button
          type="button"
          class="count-button"
          ref={mainButton}
          disabled={isTooLarge && !isCounting}
          onClick={press}
        >
          {label}
        </button>
        {state.phase === 'warning' && (
          <button type="button" onClick={() => counter.pause()}>
            Not now
          </button>
        )}
        {isTooLarge && (
          <p class="note">
            Counting goes up to {largest} × {largest}.
          </p>
        )}
      </div>
      <div aria-live="polite">
        <Outcome state={state} />
      </div>
      <Unfinished counter={counter} inView={task} onDiscard={discard} />
    </div>
  );
}
