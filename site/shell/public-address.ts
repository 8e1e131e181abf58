// Where other people find the site. A copy on this computer cannot know, so it asks.
import { remembered } from './storage.ts';

/** Whether an address leads nowhere on any other computer. */
export const isLocal = ({ protocol, hostname }: Pick<URL, 'protocol' | 'hostname'>): boolean =>
  !protocol.startsWith('http') ||
  /^(127\.[\d.]+|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/.test(hostname);

/** What the user has given as the site's address. */
export const typedAddress = remembered<string>('public-address', (stored = '') => stored);

/** The site's page, from its address as people type it. `undefined` if that is no web address. */
export function pageIn(typed: string): URL | undefined {
  const text = typed.trim().replace(/[?#].*/s, '');
  const hasScheme = /^https?:\/\//i.test(text);
  // Without a scheme, only a domain's name tells an address from a path.
  if (!hasScheme && !/^[^\s/:@.]+(\.[^\s/:@.]+)+(:\d+)?(\/|$)/.test(text)) return undefined;
  if (/^[^/]*\.html?$/i.test(text)) return undefined;
  try {
    const page = new URL(hasScheme ? text : `https://${text}`);
    if (!/(\/|\.html?)$/i.test(page.pathname)) page.pathname += '/';
    // A password must not go out with every link.
    return new URL(page.origin + page.pathname);
  } catch {
    return undefined;
  }
}

/** An address in the site, such as "#/play?n=8", as others can open it, once that is known. */
export function publicLink(link: string): string | undefined {
  const page = isLocal(location) ? pageIn(typedAddress.value) : location.href;
  return page && new URL(link, page).href;
}
