// Finds whatever could be a position in a line that also has words.
import { isPermutation } from './form.ts';
import { EXPLAINED, NO_POSITION } from './words.ts';

/** `1.`, `#1`, `1 -` or `(1)` in a list of boards, or a length as in `(4) [`. */
export const NUMBERING =
  /^\s*(?:[#Q]?\d+[:.)] |#\d+ |\d+ -+>? (?=[^-]+$)|[([]\d+[)\]] (?! *[([]\d+[)\]])|\d+ (?=[[({a-z][^[({]+$))/;
/** What is left of `Solution 1:` or `Q(8) =` when the word is gone. */
const END_OF_LABEL = /^\s*(?:(?:#?\d+|[([]\d+[)\]])\s*)?[:=]/;

/** An address, a FEN, or anything with a letter in it. */
const TOKEN =
  /(?<!\S)\S{0,40}(?:starbattle|:\/)\/\S+|(?<![\w/])[\dq]+\/[\dkqrbnp/]+(?:[ _][wb](?:[ _][-\w]+){0,4})?|(?<![\p{L}\d_])[\d_]*\p{L}[\p{L}\d_]*(?:'\p{L}+)?/giu;
const NOT_A_WORD =
  /starbattle|^[\dQq]+\/|^(?![QvV]\d+$)(?:[Qq]?[aA]?[a-zA-Z]\d+|[KRBN][a-h][1-8]|(?:[a-p]\d\d?){2,16}|and|[qxoQXO_]+|[qxoQXO0]+)$/;
const DRAWN = /q(?![a-z]?\d)\W{0,3}[._\-0#]|[._\-0#]\W{0,3}q(?![a-z]?\d)|\[\s*["'][._xo*#-]/i;
/** Two whole numbers, a square, a FEN, the start of a list, or a dotted one. */
const WRITTEN =
  /(?<![\d.])\d+(?:\.0*)?(?![\d.])[^\d.]+(?:\d+\.\d+[^\d.]+)?\d+(?!\d|\.0*[1-9])|[a-z]\d|\d\/|\[\s*\d+,\s*$|(?:\d\.){3}/i;

/** The line with § for each character of its words, and for the brackets round words. */
export function masked(line: string): string {
  const mask = (text: string): string => '§'.repeat(text.length);
  const brackets = /\([^()]{0,200}\)|\[[^[\]]{0,200}\]/g;
  return line
    .replace(NO_POSITION, mask)
    .replace(/\b[qxo](?=\s{0,9}[=:([])/gi, mask)
    .replace(TOKEN, (token) => (NOT_A_WORD.test(token) ? token : mask(token)))
    .replace(brackets, (group) => (group.includes('§') ? `§${group.slice(1, -1)}§` : group));
}

/** Whether a lone number is packed digits. Straight after a word, a short one is a numbering. */
function isPacked(text: string, before: string, line: string): boolean {
  const digits = Array.from(/^\W*(\d{4,9})\W*$/.exec(text)?.[1] ?? '9', Number);
  const isAnnounced = /(?:solution|board|position|answer|queens)[ #\d]*[:=]$/i.test(before);
  const fits = Math.max(...digits) <= digits.length;
  const isTally = (): boolean => /^\W*\d+ \p{L}+s\b/u.test(line) || !line.trim().search(EXPLAINED);
  if (isAnnounced || (fits && !before.trim() && !isTally())) return fits;
  return isPermutation(digits) && (digits.length > 6 || !/\p{L}$/u.test(before));
}

/** Where each position between two words starts and ends, less the words' punctuation. */
export function* spansIn(line: string, mask: string): Generator<[start: number, end: number]> {
  for (const { 0: gap, index } of mask.matchAll(/[^§]+/g)) {
    const from = index + ((END_OF_LABEL.exec(gap) ?? NUMBERING.exec(gap))?.[0].length ?? 0);
    const rest = gap.slice(from - index).replace(/\s(?:#|\/\/|%) ?$/, '');
    const isDrawn = DRAWN.test(rest);
    const before = line.slice(Math.max(from - 30, 0), from);
    if (!isDrawn && !WRITTEN.test(rest) && !isPacked(rest, before, line)) continue;
    let end = rest.length;
    while ((isDrawn ? /[\s,;:=]/ : /[^\w()[\]{}>"']/).test(rest.charAt(end - 1))) end--;
    yield [from + rest.search(isDrawn ? /[^\s,;:=)\]>]/ : /[[({<"'\w]|-\d/), from + end];
  }
}
