import type { JSX } from 'preact';
import { IS_ONE_FILE } from './offline.ts';

export function Footer(): JSX.Element {
  return (
    <footer class="note">
      Everything is worked out on this device, and nothing is sent anywhere.{' '}
      {!IS_ONE_FILE && (
        <a href="./nqueens.html" download="nqueens.html">
          Download the site as one file
        </a>
      )}
    </footer>
  );
}
