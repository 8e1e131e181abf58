import type { Player } from './player.ts';

export type KeyList = readonly (readonly [keys: string, effect: string])[];

export const KEY_LIST: KeyList = [
  ['Space', 'Play or pause'],
  ['Shift + Space', 'Play backwards'],
  ['Right arrow, Page Down', 'Step forward'],
  ['Left arrow, Page Up', 'Step back'],
  ['Up arrow, Down arrow', 'Faster, slower'],
  ['Home, End', 'Go to the start, the end'],
  ['?', 'Show this list'],
];

function actionOf({ key, shiftKey }: KeyboardEvent, player: Player): (() => void) | undefined {
  const { playback } = player;
  const actions: Record<string, () => void> = {
    ' ': () => (playback.isMoving.value ? playback.pause() : playback.play(shiftKey ? -1 : 1)),
    ArrowRight: () => playback.step(1),
    PageDown: () => playback.step(1),
    ArrowLeft: () => playback.step(-1),
    PageUp: () => playback.step(-1),
    ArrowUp: () => playback.changeSpeed(1),
    ArrowDown: () => playback.changeSpeed(-1),
    Home: () => playback.goTo(0),
    End: () => playback.goTo(Infinity),
    '?': () => {
      player.isListingKeys.value = true;
    },
  };
  return actions[key];
}

const TAKES_SPACE = 'button, summary, select, [type=radio], [role=button], .pressable *';
const TAKES_ARROWS = 'select, input, [role=gridcell], .scroller, .scroller *, .listing-code';

/**
 * Whether the focused element should have a key. A clicker's keys always step. So do the others
 * when the focus is only left over from a click: Space after "Full screen" has to play.
 */
function belongsTo(target: Element, key: string, isFocusFromPointer: boolean): boolean {
  if (target.closest('dialog')) return true;
  if (key.startsWith('Page')) return false;
  if (target.matches('[type=text]')) return true;
  if (isFocusFromPointer || key === '?') return false;
  return target.matches(key === ' ' ? TAKES_SPACE : TAKES_ARROWS);
}

/** Gives a player the keys that are pressed inside an element, until the signal aborts. */
export function listenForKeys(scope: HTMLElement, player: Player, signal: AbortSignal): void {
  let isFocusFromPointer = false;
  function onKey(event: KeyboardEvent): void {
    if (event.key === 'Tab') isFocusFromPointer = false;
    const action = actionOf(event, player);
    if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
    if (belongsTo(event.target as Element, event.key, isFocusFromPointer)) return;
    // Firefox presses a button when Space comes up, whatever became of its going down.
    event.preventDefault();
    event.stopPropagation();
    if (event.type === 'keydown' && !(event.repeat && event.key === ' ')) action();
  }
  const onPointerDown = (): void => {
    isFocusFromPointer = true;
  };
  const options = { capture: true, signal };
  scope.addEventListener('keydown', onKey, options);
  scope.addEventListener('keyup', onKey, options);
  scope.addEventListener('pointerdown', onPointerDown, options);
}
