import type { Board } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useEngine } from '../../widgets/engine.ts';
import type { Argument, Language, RunProgress } from '../sandbox/job.ts';
import { record } from '../sandbox/sandbox.ts';
import { endingOf, type Film, filmOf } from './film.ts';
import { Screen } from './Screen.tsx';
import './replay.css';

interface ReplayProps {
  language: Language;
  code: string;
  entry: readonly string[];
  args: readonly Argument[];
  /** What the arguments describe: its size, and any given queens or regions. */
  board: Board;
  /** Opens at the first attacked queen, if there is one. */
  startsAtClash?: boolean;
}

type State =
  { progress: RunProgress; stop(): void } | { problem: string } | { film: Film; ending?: string };

const WAITS = {
  downloading: 'Downloading Python',
  starting: 'Starting',
  running: 'Recording your program',
};

/** Records a program, and again whenever it or its arguments change, and plays it back. */
export function Replay(props: ReplayProps): JSX.Element | null {
  const { language, code, entry, args, board, startsAtClash = false } = props;
  const engine = useEngine();
  const [state, setState] = useState<State>();
  const [tries, setTries] = useState(0);

  useEffect(() => {
    const stopping = new AbortController();
    const { signal } = stopping;
    function stop(): void {
      stopping.abort();
      setState({ problem: 'Stopped.' });
    }
    const onProgress = (progress: RunProgress): void => {
      if (!signal.aborted) setState({ progress, stop });
    };
    onProgress({ phase: 'starting' });
    record({ language, code, entry, calls: [args] }, { signal, onProgress }).then(
      (recording) => {
        const ending = endingOf(recording);
        if (recording.steps.length === 0) setState({ problem: ending ?? '' });
        else setState({ film: filmOf(engine, recording, board), ending });
      },
      (error) => {
        if (!signal.aborted) throw error;
      },
    );
    return () => stopping.abort();
  }, [JSON.stringify([language, code, entry, args, board]), tries]);

  if (!state) return null;
  if ('film' in state) return <Screen {...state} {...{ language, code, startsAtClash }} />;
  if ('problem' in state) {
    return (
      <div class="replay-wait">
        <p role="alert">{state.problem}</p>
        <button type="button" onClick={() => setTries(tries + 1)}>
          Try again
        </button>
      </div>
    );
  }
  const { progress, stop } = state;
  const label = WAITS[progress.phase];
  return (
    <div class="replay-wait">
      <p aria-live="polite">{label}</p>
      {progress.phase === 'downloading' ? (
        <progress
          key="known"
          aria-label={label}
          value={progress.loadedBytes}
          max={progress.totalBytes}
        />
      ) : (
        <progress aria-label={label} />
      )}
      <button type="button" onClick={stop}>
        Stop
      </button>
    </div>
  );
}
