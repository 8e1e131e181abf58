import { actionOfKey } from '../../ui/transport.ts';
import type { Player } from './player.ts';
import type { Quiz } from './predict/quiz.ts';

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

export const QUIZ_KEY_LIST: KeyList = [
  ['Arrow keys', 'Move about the board'],
  ['Enter, Space', 'Pick the square'],
  ['N, Page Down', 'Check the crosses, or go to the next question'],
  ['?', 'Show this list'],
];

type Actions = Record<string, () => void>;

function quizActions(quiz: Quiz): Actions {
  const goOn = (): void => (quiz.answer.value ? quiz.next() : quiz.check());
  return { n: goOn, N: goOn, PageDown: goOn, ArrowRight: goOn };
}

function actionOf(event: KeyboardEvent, player: Player): (() => void) | undefined {
  const quiz = player.quiz.value;
  const listKeys = (): void => {
    player.state.isListingKeys.value = true;
  };
  if (event.key === '?') return listKeys;
  return quiz ? quizActions(quiz)[event.key] : actionOfKey(event, player.playback);
}

const TAKES_SPACE = 'button, summary, select, [type=radio], [role=button], .pressable *';
const TAKES_ARROWS =
  'select, input, [role=gridcell], .scroller, .scroller *, .listing-code, .panels';

/**
 * Whether the focused element should have a key. A clicker's keys always step. So do the others
 * when the focus is only left over from a click: Space after "Full screen" has to play.
 */
function belongsTo(target: Element, key: string, isFocusFromPointer: boolean): boolean {
  if (target.closest('dialog')) return true;
  if (key.startsWith('Page')) return false;
  if (target.matches('[type=text], [type=number], textarea')) return true;
  if (isFocusFromPointer || /^[?n]$/i.test(key)) return false;
  return target.matches(key === ' ' ? TAKES_SPACE : TAKES_ARROWS);
}

function stop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Gives a player the keys that are pressed inside an element, until the signal aborts. */
export function listenForKeys(scope: HTMLElement, player: Player, signal: AbortSignal): void {
  let isFocusFromPointer = false;
  function onKey(event: KeyboardEvent): void {
    if (event.key === 'Tab') isFocusFromPointer = false;
    const isAsking = !!player.quiz.value;
    // A key that is held down would answer each question as it comes.
    if (isAsking && event.repeat && ['Enter', ' '].includes(event.key)) stop(event);
    const action = actionOf(event, player);
    if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
    if (belongsTo(event.target as Element, event.key, isFocusFromPointer && !isAsking)) return;
    // Firefox presses a button when Space comes up, whatever became of its going down.
    stop(event);
    if (event.type === 'keydown' && !(event.repeat && (isAsking || event.key === ' '))) action();
  }
  const onPointerDown = (): void => {
    isFocusFromPointer = true;
  };
  const options = { capture: true, signal };
  scope.addEventListener('keydown', onKey, options);
  scope.addEventListener('keyup', onKey, options);
  scope.addEventListener('pointerdown', onPointerDown, options);
}
