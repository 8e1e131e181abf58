import type { JSX } from 'preact';
import { downloadOneFile, IS_ONE_FILE, ONE_FILE } from './offline.ts';

export function Footer(): JSX.Element {
  return (
    <footer class="note">
      Everything is worked out on this device, and nothing is sent anywhere.{' '}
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
    </footer>
  );
}
