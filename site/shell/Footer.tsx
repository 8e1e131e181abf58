import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LibraryLink } from './LibraryLink.tsx';
import { downloadOneFile, IS_ONE_FILE, ONE_FILE } from './offline.ts';

/** The build puts the notices beside the site, or inside the one-file page. */
function noticesAddress(): string {
  if (!IS_ONE_FILE) return 'THIRD-PARTY-LICENSES.txt';
  const text = document.querySelector<HTMLTemplateElement>('#licences')?.content.textContent ?? '';
  return URL.createObjectURL(new Blob([text], { type: 'text/plain; charset=utf-8' }));
}

export function Footer(): JSX.Element {
  const [notices] = useState(noticesAddress);
  return (
    <footer class="note">
      Everything is worked out on this device, and nothing is sent anywhere. <LibraryLink />
      {' · '}
      {!IS_ONE_FILE && (
        <a
          href={ONE_FILE}
          download
          onClick={(event) => {
            event.preventDefault();
            void downloadOneFile();
          }}
        >
          Download the site as one file
        </a>
      )}
      {!IS_ONE_FILE && ' · '}
      <a href={notices} target="_blank" rel="noopener">
        Licences
      </a>
    </footer>
  );
}
