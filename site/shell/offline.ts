import { notify } from '../ui/notify.ts';

/** This is nqueens.html, which has everything inside it. */
export const IS_ONE_FILE = import.meta.env.MODE === 'one-file';

/** Only the tab in which the offer is taken reloads, so that no game in another is interrupted. */
function offer(newVersion: ServiceWorker): void {
  function update(): void {
    if (newVersion.state !== 'installed') location.reload();
    newVersion.addEventListener(
      'statechange',
      () => newVersion.state === 'activated' && location.reload(),
    );
    newVersion.postMessage({ type: 'SKIP_WAITING' });
  }
  notify('A new version is ready.', { isLasting: true, action: { label: 'Update', run: update } });
}

/** Has a service worker keep the whole site. Without one, the site still works online. */
export async function keepOffline(): Promise<void> {
  let registration: ServiceWorkerRegistration | undefined;
  try {
    registration = await navigator.serviceWorker.register('./sw.js');
  } catch {
    return;
  }
  const watch = (worker: ServiceWorker | null | undefined): void =>
    worker?.addEventListener('statechange', () => {
      // The first version has none before it to replace.
      if (worker.state === 'installed' && registration.active) offer(worker);
    });
  if (registration?.waiting && registration.active) offer(registration.waiting);
  watch(registration?.installing);
  registration?.addEventListener('updatefound', () => watch(registration.installing));
}
