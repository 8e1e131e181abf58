import { useListeners } from '../ui/events.ts';
import type { Lesson } from './lesson.ts';

export const KEY_LIST = [
  ['Space', 'Play or pause'],
  ['Shift + Space', 'Play backwards'],
  ['Right arrow, Page Down', 'Step forward'],
  ['Left arrow, Page Up', 'Step back'],
  ['Up arrow, Down arrow', 'Faster, slower'],
  ['Home, End', 'Go to the start, the end'],
  ['Escape', 'Leave full screen'],
  ['?', 'Show this list'],
] as const;

function actionOf({ key, shiftKey }: KeyboardEvent, lesson: Lesson): (() => void) | undefined {
  const { player } = lesson;
  const actions: Record<string, () => void> = {
    ' ': () => (player.isMoving.value ? player.pause() : player.play(shiftKey ? -1 : 1)),
    ArrowRight: () => player.step(1),
    PageDown: () => player.step(1),
    ArrowLeft: () => player.step(-1),
    PageUp: () => player.step(-1),
    ArrowUp: () => player.changeSpeed(1),
    ArrowDown: () => player.changeSpeed(-1),
    Home: () => player.goTo(0),
    End: () => player.goTo(Infinity),
    '?': () => {
      lesson.isListingKeys.value = true;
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

export function useKeys(lesson: Lesson): void {
  useListeners(
    ({ signal }) => {
      let isFocusFromPointer = false;
      function onKey(event: KeyboardEvent): void {
        if (event.key === 'Tab') isFocusFromPointer = false;
        const action = actionOf(event, lesson);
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
      addEventListener('keydown', onKey, options);
      addEventListener('keyup', onKey, options);
      addEventListener('pointerdown', onPointerDown, options);
    },
    [lesson],
  );
}
