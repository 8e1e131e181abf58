/** Keeps the keys that are pressed inside a shadow root from the page, until Escape hands them back. */
export function holdKeys(root: ShadowRoot): void {
  function onKey(event: Event): void {
    const { type, key, defaultPrevented, target } = event as KeyboardEvent;
    // A page's dialog follows Tab to keep the focus inside itself.
    if (key === 'Tab') return;
    event.stopPropagation();
    const isUsed = defaultPrevented || (target as Element).closest('dialog');
    if (type !== 'keydown' || key !== 'Escape' || isUsed) return;
    event.preventDefault();
    (root.activeElement as HTMLElement | null)?.blur();
  }
  for (const type of ['keydown', 'keypress', 'keyup']) root.addEventListener(type, onKey);
}

/** Gives the focus to the part of the view that takes its keys. */
export function takeKeys(root: ShadowRoot, options?: FocusOptions): void {
  root.querySelector<HTMLElement>('.player, [role="gridcell"][tabindex="0"]')?.focus(options);
}
