// Cuts a text into words and what the forms claim. A position that no form claims is refused.
import { type Form, fail, quoted, type Stretch } from './form.ts';
import { isRule, SOLID } from './grid-rows.ts';
import { OBJECT, objectEnd } from './objects.ts';
import { masked, NUMBERING, spansIn } from './spans.ts';

export interface Fragment extends Stretch {
  start: number;
  /** Words are a line of their own, or stand before or after a position. */
  kind: 'position' | 'title' | 'label' | 'remark';
  /** Those that could read a position, the likeliest first. */
  forms: Form[];
}

export const EXAMPLES = 'Write squares (b4 d5), a list (1 3 0 2), digits, a grid, FEN or JSON.';

export const refuseAsNoPosition = ({ line, text }: Stretch): never =>
  fail(line, `${quoted(text)} is not a position.`, EXAMPLES);

/** A lone mark, `# 1`, `--- 1 ---`, `8 x 8`, or a date or time. */
const WORDLESS_TITLE =
  /^ *(?:[*xo@_#.-]|#+ ?\d+|[-*#]{2,} \d+ [-*#]{2,}|(?:[2-9]|\d\d+) ?x ?[1-9]\d*) *$|^\W{0,9}(?:\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{4}|\d\d?:\d\d:\d\d)(?!\d)/i;
/** What a numbering can stand before. A row of 0s and 1s keeps its number, as a coordinate. */
const NUMBERED = /^(?![01\s]+$|.*[:.]).*(?:\d{4}|\d\D+\d+\D+\d|[a-z]\d|\d\))/i;
/** Cells of one word each with a number among them, or a solver's variable on its own. */
const FRAGMENT =
  /^§+\[\d+\] ?= ?\d+\W*$|^(?=.*(?<![^,;\t ])\d{1,3}(?![^,;\t ]))[^\s,;]+(?: ?[,;\t] ?[^\s,;]+)+$/;

function claimed(piece: Fragment, sample = piece.text): Fragment | undefined {
  const first = piece.forms.find((form) => form.claims(sample));
  const borrowers = piece.forms.filter((form) => form.borrows?.(sample));
  return first && { ...piece, forms: [first, ...borrowers] };
}

function* amongWords(whole: Fragment): Generator<Fragment> {
  const { text, start } = whole;
  function part(kind: Fragment['kind'], from: number, to: number): Fragment {
    return { ...whole, kind, text: text.slice(from, to), start: start + from };
  }
  const mask = masked(text);
  let done = 0;
  for (const [from, to] of spansIn(text, mask)) {
    const found = claimed(part('position', from, to)) ?? refuseAsNoPosition(whole);
    // A word straight after bare numbers may be a slip for one of them, or the unit of the last.
    const runsOn = /^[^a-z]*\d$/i.test(found.text) && /^[\s,;]*\p{L}/u.test(text.slice(to));
    if (runsOn) refuseAsNoPosition(whole);
    if (text.slice(done, from).trim()) yield part('label', done, from);
    yield found;
    done = to;
  }
  if (done === 0 && text.length < 1000 && FRAGMENT.test(mask)) refuseAsNoPosition(whole);
  // Brackets that open at the end of a line belong to the position below.
  const end = text.length - (/[[({][\s[({]*$/.exec(text.slice(done).slice(-99))?.[0].length ?? 0);
  if (done === 0 || text.slice(done, end).trim()) yield part(done ? 'remark' : 'title', done, end);
}

/** Blanks, brackets and rules give no piece: they belong to whatever is round them. */
export function piecesOfLine(whole: Fragment, isTitle: boolean): Iterable<Fragment> {
  const { line, text } = whole;
  if (!/[^\s,;()[\]{}]/.test(text) || SOLID.test(text) || isRule(text)) return [];
  if (/\[/.test(text) && /\d,? +\.\.\.,? +\d/.test(text)) fail(line, 'the list is cut short.');
  const isNumbered = NUMBERING.test(text) && NUMBERED.test(text.replace(NUMBERING, ''));
  const piece = !isTitle && !isNumbered && !WORDLESS_TITLE.test(text) && claimed(whole);
  return piece ? [piece] : amongWords(whole);
}

/** With no line of numbers below it, nor above a whole one, a number is a size, a count or a time. */
const LONE_NUMBER =
  /(?:(?<!(?:^|\n)[^a-z\n]{0,999}[\d[][^\w\n]{0,9}\n\s{0,99}) *\d{1,3}| *\d+\.0*[1-9]\d*) *(?=\n|$)(?!\s*[[(]*-?\d[^a-z\n]*(?:\n|$))/iy;

export function* piecesIn(text: string, forms: Form[], ofLine = piecesOfLine): Generator<Fragment> {
  function find(pattern: RegExp, from: number): number {
    pattern.lastIndex = from;
    return pattern.exec(text)?.index ?? text.length;
  }
  const [anObject, noNumber, aBreak] = [new RegExp(OBJECT, 'gi'), /[^\d\s,]/g, /\n/g];
  const hasSeveralLines = /\S\s*\n\s*\S/.test(text.slice(0, 999));
  let [objectAt, numbersEnd, lineEnd] = [-1, -1, -1];
  for (let start = 0, line = 1, end = 0; start < text.length; start = end) {
    if (objectAt < start) objectAt = find(anObject, start);
    if (numbersEnd < start) numbersEnd = find(noNumber, start);
    if (lineEnd < start) lineEnd = find(aBreak, start);
    // An object runs on over lines, and so does a long run of bare numbers, for speed.
    const isRun =
      numbersEnd > Math.max(start + 1e4, lineEnd - 1) && /\d/.test(text.slice(start, start + 99));
    end = Math.min(objectAt, lineEnd);
    if (isRun) end = numbersEnd < text.length ? text.lastIndexOf('\n', numbersEnd) : numbersEnd;
    if (objectAt === start) end = objectEnd({ line, text }, start);
    const piece: Fragment = { kind: 'position', line, text: text.slice(start, end), start, forms };
    const isTitle = hasSeveralLines && end - start < 30 && find(LONE_NUMBER, start) === start;
    if (!isRun && objectAt !== start) yield* ofLine(piece, isTitle);
    else yield claimed(piece, piece.text.slice(0, 300)) ?? refuseAsNoPosition(piece);
    if (text[end] === '\n') end++;
    for (; lineEnd < end && end < text.length; line++) lineEnd = find(aBreak, lineEnd + 1);
  }
}
