import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { grouped } from '../../../bindings/teaching/index.ts';
import type { Playback } from './playback.ts';
import type { Run } from './run.ts';

const WIDTH = 1000;

function SolutionMarks({ run, last }: { run: Run; last: number }): JSX.Element {
  const marks = run.marks.value;
  const path = useMemo(
    () => marks.map((mark) => `M${Math.round((WIDTH * mark) / last)} 0v1`).join(''),
    [marks, last],
  );
  return (
    <svg
      class="solution-marks"
      viewBox={`0 0 ${WIDTH} 1`}
      preserveAspectRatio="none"
      role="img"
      aria-label="Marks where solutions are found"
    >
      <title>{run.search.method.card.title}: each mark is a solution</title>
      <path d={path} />
    </svg>
  );
}

export function Scrubber({ playback }: { playback: Playback }): JSX.Element {
  const runs = playback.state.runs.value;
  const last = Math.max(...runs.map((run) => run.frontier.value.index));
  const isKnown = runs.every((run) => run.isExplored);
  const unknown = runs.some((run) => run.isSurveying) ? '(counting the total)' : '(total unknown)';
  const text = `Step ${grouped(playback.index)} ${isKnown ? `of ${grouped(last)}` : unknown}`;
  return (
    <div class={isKnown ? 'slider scrubber' : 'slider scrubber open-ended'}>
      <p class="note">{text}</p>
      <input
        type="range"
        aria-label="Step"
        aria-valuetext={text}
        max={last}
        value={playback.index}
        onInput={(event) => playback.goTo(event.currentTarget.valueAsNumber)}
      />
      {runs.map((run, side) => (
        <SolutionMarks key={side} run={run} last={last} />
      ))}
    </div>
  );
}
