import { useState } from 'preact/hooks';

let made = 0;

/** Preact's `useId` counts afresh for each root, so two widgets on one page would share its ids. */
export const useUniqueId = (): string => useState(() => `n-queens-${++made}`)[0];
