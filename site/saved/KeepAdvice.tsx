import type { JSX } from 'preact';
import { IS_ONE_FILE } from '../shell/offline.ts';
import { preference } from '../shell/storage.ts';
import { isAtRisk, place } from './stores.ts';

const reminder = preference('keep-reminder', ['unread', 'read']);

const canInstall = place === 'tab' && isSecureContext && !IS_ONE_FILE;

/** Stands beside Export for as long as the browser may delete what is saved. */
export function KeepAdvice(): JSX.Element | null {
  if (!isAtRisk.value) return null;
  return (
    <p class="note">
      A browser may delete what a site has saved, and Safari does after seven days without a visit.
      To keep your progress, export it
      {canInstall
        ? ', or install this site from the browser’s menu. On an iPhone that is Share, then Add to Home Screen, and the app starts empty: export here, and import there.'
        : ' now and then.'}
    </p>
  );
}

/** For a view in which the advice is folded away. It covers nothing, and goes for good when told. */
export function KeepReminder(): JSX.Element | null {
  if (!isAtRisk.value || reminder.value === 'read') return null;
  return (
    <div class="card reminder">
      <p class="note">
        This browser may delete your games, and your streak, if you stay away. To keep them,{' '}
        {canInstall && 'install the site or '}export them, as “Your progress” explains.
      </p>
      <button
        type="button"
        onClick={() => {
          reminder.value = 'read';
        }}
      >
        Got it
      </button>
    </div>
  );
}
