import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Listing } from '../../../listings/Listing.tsx';
import { markOf } from '../../../listings/marks.ts';
import { isEmptyBoard } from '../../board/boards.ts';
import { type PanelProps, sideName } from './panel.ts';
import { programShown } from './program.ts';

export function Code({ player, run, frame }: PanelProps): JSX.Element {
  const { language } = player.state;
  const { board, method, order } = run.search;
  const { programs } = method;
  const program = useMemo(() => programShown(run.search, language.value), [run, language.value]);
  const { state, step } = frame;
  const mark = state.outcome === 'gave-up' ? 'giveUp' : step && markOf(step, state, program.marks);
  const notes = [
    order === 'columns' && 'Rows count from 0 at the bottom.',
    order === 'columns' && board.regions && 'The table lists the columns.',
    !isEmptyBoard(board) && 'To stay short, the code starts from an empty board.',
  ].filter(Boolean);
  return (
    <>
      <Listing
        program={program}
        label={sideName(`${method.card.title} in ${program.language}`, player, run)}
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
      {notes.length > 0 && <p class="note">{notes.join(' ')}</p>}
    </>
  );
}
