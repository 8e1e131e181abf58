import { notify } from '../ui/notify.ts';

/** This is nqueens.html, which has everything inside it. */
export const IS_ONE_FILE = import.meta.env.MODE === 'one-file';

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
  } catch {
    // Browsers allow none over plain HTTP, and some in no private window.
  }
}
