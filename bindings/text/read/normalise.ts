import { checkAmount, MOST } from './form.ts';
import { withoutPrintouts } from './printouts.ts';

/** What editors, terminals and web pages make of plain characters. The first match counts. */
const LOOK_ALIKES: [RegExp, string][] = [
  [/[♕♛👑👸]/gu, 'Q'],
  [/[\p{Cf}\p{Variation_Selector}]/gu, ''],
  [/[\p{Zs}\f\v]/gu, ' '],
  [/[‘’‚′]/g, "'"],
  [/[“”„«»″]/g, '"'],
  [/[\p{Pd}−─━═]/gu, '-'],
  [/[│┃║¦]/g, '|'],
  [/[┌-╬]/g, '+'],
  [/[·•∙⋅□▢☐◻⬜]/g, '.'],
  [/…/g, '...'],
  [/[×✕✖✗❌■◼⬛█]/g, 'X'],
  [/、/g, ','],
  [/→/g, '->'],
  [/[⟨〈【]/g, '['],
  [/[⟩〉】]/g, ']'],
];

function plain(piece: string): string {
  const lines = piece.replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n');
  const narrow = lines.replace(/[！-～]+/g, (wide) => wide.normalize('NFKC'));
  const rules = /[^\t\n -~]/.test(narrow) ? LOOK_ALIKES : [];
  return withoutPrintouts(rules.reduce((text, rule) => text.replace(...rule), narrow));
}

/** The text in plain characters. Line numbers stay as they were. */
export function normalise(marked: string): string {
  const text = marked.replace(/^\ufeff/, '');
  let lines = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) {
    if (++lines > MOST.lines) checkAmount(lines, lines, MOST.lines, 'line');
  }
  // The longest texts are bare numbers, and a copy would double their memory.
  const isNumbers = text.length > 1e6 && !/[^\d\t\n\r ,]|\r(?!\n)/.test(text);
  if (!isNumbers) checkAmount(lines, lines, 6_000_000, 'line');
  // A million characters at a time, as replacing keeps every match in memory.
  return isNumbers ? text : text.replace(/.{1,999999}(?:\n|$)|.{1,999999} |.{1,999999}/gs, plain);
}
