import type { JSX } from 'preact';
import { UNIT } from '../widgets/board/units.ts';
import type { BoardEditor } from './editor.ts';
import { type Appraisal, differences } from './verdict.ts';
import './editing.css';

/** Drawn on a board: where the first of two solutions has its queens, and where the second. */
export function Differences({ verdict }: { verdict: Appraisal }): JSX.Element {
  return (
    <g class="differences">
      {differences(verdict).flatMap((squares, index) =>
        squares.map(({ row, col }) => (
          <g
            key={`${row} ${col}`}
            class={index === 0 ? 'first' : 'second'}
            transform={`translate(${(col + 0.5) * UNIT} ${(row + 0.5) * UNIT})`}
          >
            <circle r="25" />
            <text>{index + 1}</text>
          </g>
        )),
      )}
    </g>
  );
}

export function DifferencesSwitch({
  editor,
  verdict,
}: {
  editor: BoardEditor;
  verdict: Appraisal | undefined;
}): JSX.Element | null {
  const isOn = editor.showsDifferences;
  if (!isOn.value && verdict?.grade !== 'several') return null;
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={isOn.value}
        onChange={() => {
          isOn.value = !isOn.value;
        }}
      />
      Show where two solutions differ
    </label>
  );
}
