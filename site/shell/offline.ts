import { download } from '../ui/files.ts';
import { notify } from '../ui/notify.ts';

/** This is nqueens.html, which has everything inside it. */
export const IS_ONE_FILE = import.meta.env.MODE === 'one-file';

export const ONE_FILE = 'nqueens.html';

/** A plain link would save a host's error page under this name, or fail with no reason given. */
export async function downloadOneFile(): Promise<void> {
  try {
    const response = await fetch(ONE_FILE);
    if (response.ok) download(ONE_FILE, await response.blob());
    else notify(`${ONE_FILE} could not be downloaded: the site answered ${response.status}.`);
  } catch {
    notify(`${ONE_FILE} could not be downloaded. Check the connection, and try again.`);
  }
}

/** Only the tab in which the offer is taken reloads, so that no game in another is interrupted. */
function offerOnceKept(newVersion: ServiceWorker | null): void {
  newVersion?.addEventListener('statechange', () => {
    if (newVersion.state !== 'installed') return;
    const action = { label: 'Update', run: () => location.reload() };
    notify('A new version is ready.', { isLasting: true, action });
  });
}

/** Has a service worker keep the whole site. Without one, the site still works online. */
export async function keepOffline(): Promise<void> {
  try {
    const registration = await navigator.serviceWorker.register('./sw.js');
    // The first version has none before it to replace.
    const watch = (): void => offerOnceKept(registration.active && registration.installing);
    watch();
    registration.addEventListener('updatefound', watch);
    // A browser looks for a new version when a page loads, and a tab can stay open for weeks.
    document.addEventListener('visibilitychange', () => {
      // Offline this fails, and the version that is kept will do.
      if (document.visibilityState === 'visible') registration.update().catch(() => {});
    });
  } catch {
    // Browsers allow none over plain HTTP, and some in no private window.
  }
}
