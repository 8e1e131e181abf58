import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Version, versionId } from '../saved/programs/work.ts';
import { IconButton } from '../ui/Icon.tsx';
import type { Desk } from './desk.ts';
import { ProgramText } from './ProgramText.tsx';

const WHEN = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

interface SubmissionsProps {
  desk: Desk;
  onOpen(code: string): void;
}

function Entry({ desk, version, onOpen }: SubmissionsProps & { version: Version }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const { code, time, verdict = 'Earlier draft', size } = version;
  const when = WHEN.format(time);
  function forget(): void {
    if (confirm(`Delete the program of ${when}? It cannot be brought back.`)) desk.forget(version);
  }
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <span data-outcome={verdict}>{verdict}</span>
        {size !== undefined && ` for n = ${size}`} <span class="note">{when}</span>
      </summary>
      {isOpen && (
        <ProgramText desk={desk} code={code} label={`${verdict}, ${when}`} onOpen={onOpen}>
          <IconButton icon="bin" label="Delete" onClick={forget} />
        </ProgramText>
      )}
    </details>
  );
}

export function Submissions(props: SubmissionsProps): JSX.Element | null {
  const { history } = props.desk;
  if (history.length === 0) return null;
  return (
    <section class="code-submissions" aria-label="Submissions">
      <h2>Submissions</h2>
      <ul>
        {history.map((version) => (
          <li key={versionId(version)}>
            <Entry {...props} version={version} />
          </li>
        ))}
      </ul>
      <p class="note">Each stays until you delete it. Opening one keeps your draft here too.</p>
    </section>
  );
}
