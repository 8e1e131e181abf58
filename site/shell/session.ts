export interface TabStore {
  recall(key: string): unknown;
  remember(key: string, value: unknown): void;
}

/** What a tab keeps until it closes, so that neither Back nor a reload loses it. */
export function tabStore(name: string, version: number): TabStore {
  const prefix = `nqueens:${name}:${version}:`;
  /** All that is left if storage is forbidden or full. */
  const remembered = new Map<string, unknown>();
  return {
    recall(key) {
      try {
        return remembered.get(key) ?? JSON.parse(sessionStorage.getItem(prefix + key) ?? 'null');
      } catch {
        return undefined;
      }
    },
    remember(key, value) {
      remembered.set(key, value);
      try {
        // If the new value does not fit, the old one must not come back in its place.
        sessionStorage.removeItem(prefix + key);
        sessionStorage.setItem(prefix + key, JSON.stringify(value));
      } catch {}
    },
  };
}
