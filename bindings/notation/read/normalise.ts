import { withoutPrintouts } from './printouts.ts';
import { checkAmount, MOST_SQUARES } from './reader.ts';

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
  const narrow = piece.replace(/[！-～]+/g, (wide) => wide.normalize('NFKC'));
  const rules = /[^\t\n -~]/.test(narrow) ? LOOK_ALIKES : [];
  return withoutPrintouts(rules.reduce((text, rule) => text.replace(...rule), narrow));
}

/** The lines of a text in plain characters. Line numbers stay as they were. */
export function normalise(text: string): string[] {
  // A piece at a time, as replacing keeps every match in memory. Pieces end after a line if they can.
  const PIECE = 1 << 20;
  const pieces: string[] = [];
  let lines = 0;
  for (let start = 0; start < text.length; ) {
    let piece = text.slice(start, start + PIECE);
    if (piece.length === PIECE) {
      piece = piece.slice(0, piece.lastIndexOf('\n') + 1 || piece.lastIndexOf(' ') + 1 || PIECE);
    }
    start += piece.length;
    piece = plain(piece.replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n'));
    lines += piece.split('\n').length - 1;
    checkAmount(MOST_SQUARES, lines, MOST_SQUARES, 'line');
    pieces.push(piece);
  }
  return pieces.join('').split('\n');
}
