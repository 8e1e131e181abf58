import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { programFor } from '../../../listings/index.ts';
import { Listing } from '../../../listings/Listing.tsx';
import { markOf } from '../../../listings/marks.ts';
import { isEmptyBoard } from '../../board/boards.ts';
import type { PanelProps } from './panel.ts';

export function Code({ player: { language }, run, frame }: PanelProps): JSX.Element {
  const { board, method, order } = run.search;
  const { programs } = method;
  const chosen = programs.find((other) => other.language === language.value) ?? programs[0];
  const program = useMemo(() => programFor(chosen, board, order), [chosen, board, order]);
  const { state, step } = frame;
  const mark = state.outcome === 'gave-up' ? 'giveUp' : step && markOf(step, state, program.marks);
  return (
    <>
      <Listing
        program={program}
        label={`${method.card.title} in ${program.language}`}
        litLine={mark ? program.marks[mark] : undefined}
      >
        <h2>Code</h2>
        {programs.length > 1 ? (
          <select
            aria-label="Language"
            value={program.language}
            onChange={({ currentTarget }) => {
              language.value = (programs[currentTarget.selectedIndex] ?? program).language;
            }}
          >
            {programs.map((other) => (
              <option key={other.language}>{other.language}</option>
            ))}
          </select>
        ) : (
          <span class="note">{program.language}</span>
        )}
      </Listing>
      {order === 'columns' && (
        <p class="note">
          The code goes row by row: read “column” for “row”.
          {board.regions && ' Its table of regions is turned to match.'}
        </p>
      )}
      {!isEmptyBoard(board) && (
        <p class="note">To stay short, the code starts from an empty board.</p>
      )}
    </>
  );
}
