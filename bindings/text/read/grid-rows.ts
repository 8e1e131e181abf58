// Takes the frame, coordinates and separators off a drawn grid, and leaves a character a square.
import { checkAmount, lineEndsOf, linesOf, MOST, type Stretch } from './form.ts';

/** From the one that parts rows to the one that parts squares. */
const SEPARATORS = [']', '/', '|', ';', '\t', ',', ' '];
const LABELS = [/^[\s|"]*(\d+)"?(?::| ?[;,\t])?/, /[;,\t]?(?<!\d)(\d+)[ |]*$/];
/** A line of one mark. */
export const SOLID = /^\s*(?:-{3,}|_{3,}|\*{3,})\s*$/;

export const isRule = (line: string): boolean =>
  !/[^\s+=|:-]/.test(line) && /[+=]|\|[ :]?---|:-+:?\||-:\|/.test(line);

/** Whether a line is the numbers of the columns. */
export function isEdge(line: string): boolean {
  const numbers = (line.length < 1e5 && !/[^\d\s,;|"]/.test(line) && line.match(/\d+/g)) || [];
  const labels = (numbers.length === 1 ? [...String(numbers[0])] : numbers).map(Number);
  return labels.length > 2 && [0, 1].some((first) => labels.every((n, i) => n === first + i));
}

/** Numbers at one end of every row are coordinates if they count up or down. */
function areLabels(lines: string[], pattern: RegExp): boolean {
  const [first = 0, ...rest] = lines.map((text) => Number(pattern.exec(text)?.[1]));
  const counts = rest.every((n, i) => n === first || Math.abs(n - (rest[i - 1] ?? first)) === 1);
  return counts && first !== rest[0] && rest.some((label) => label > 1);
}

/** The rows in a piece of a line: one if it parts into single marks, or else those of its parts. */
function split(text: string, level = 0): string[] {
  const separator = SEPARATORS[level];
  if (separator === undefined) return [text];
  if (!text.includes(separator)) return split(text, level + 1);
  let parts = text.split(separator).map((part) => part.replace(/^ +|(?<! ) +$/g, ''));
  if (separator === ' ' || separator === ']') parts = parts.filter((part) => /[^,;]/.test(part));
  if (separator === '|' && parts[0] === '' && parts.at(-1) === '') parts = parts.slice(1, -1);
  if (parts.every((part) => part.length <= 1)) return [parts.map((part) => part || ' ').join('')];
  return parts.filter(Boolean).flatMap((part) => split(part, level + 1));
}

const plainMarks = (line: string): string =>
  line
    .toUpperCase()
    .replace(/(["'])(.*?)\1/g, (_all, _quote, inside: string) => inside.replace(/^ $/, '.'))
    .replaceAll('[ ]', '[.]')
    .replace(/[[({"':]/g, '')
    .replace(/[)}\]][ ,;]*/g, ']');

/** Printers of nested arrays wrap a long row, or give each square a line. Line numbers are kept. */
export const unwrapped = (text: string): string =>
  text.replace(/\[[^[\]\n]*\n[^[\]]*\],?/g, (row) => row.replace(/\n\s*/g, ' ') + lineEndsOf(row));

/** As many lines as show how a text is drawn. */
export const headOf = (text: string): string => /^.{0,100000}[^\n]*/s.exec(text)?.[0] ?? '';

/** Each row, with a space for a cell that has nothing in it. */
export function* rowsOf({ line: firstLine, text: written }: Stretch): Generator<Stretch> {
  const whole = /\[\s*\[/.test(written) ? unwrapped(written) : written;
  const head = headOf(whole).split('\n');
  const drawn = head.filter((text) => text.trim() && !SOLID.test(text) && !isRule(text));
  const longest = drawn.reduce((most, text) => Math.max(most, text.trim().length), 0);
  const marks = [...'\t-_*'].filter((mark) => drawn.some((text) => text.includes(mark)));
  function isRow(text: string): boolean {
    // A blank or solid line is a row only if the grid is drawn with its mark.
    if (!text.trim() || SOLID.test(text)) return marks.some((mark) => text.includes(mark));
    const isBracket = /^\s*[[\](){}][[\](){},;\s]*$/.test(text) && !text.includes('[ ]');
    // A size or a numbering, which if it has only 0s and 1s is told from a row by being short.
    const count = /^ *(\d{1,4}) *$/.exec(text)?.[1];
    const isCount = count && (/[2-9]/.test(count) || 2 * count.length < longest);
    return !isBracket && !isCount && !isRule(text) && !isEdge(text);
  }
  const sample = head.filter(isRow);
  const labels = LABELS.filter((pattern) => areLabels(sample, pattern));
  const rowsIn = (text: string): string[] =>
    split(plainMarks(labels.reduce((rest, pattern) => rest.replace(pattern, ''), text)));

  const model = sample.find((text) => !SOLID.test(text))?.slice(0, 1e5) ?? '';
  const [{ length: size } = '', ...beside] = rowsIn(model);
  // Lines that each hold a few rows, but no whole board, are boards side by side.
  const isApart = (beside.length + 1) % size !== 0 || /[^\s,] {2,}\S/.test(model);
  const height = beside[0] && sample.length >= size && isApart ? size : 1;
  const band: Stretch[][] = [];
  for (const { line, text } of linesOf({ line: firstLine, text: whole })) {
    checkAmount(line, text.length, MOST.squares / 2, 'character');
    // A rule in the grid's own mark is still told from a row by its length.
    if (!isRow(text) || (SOLID.test(text) && text.trim().length !== size)) continue;
    for (const [at, row] of rowsIn(text).entries())
      band[at] = [...(band[at] ?? []), { line, text: row }];
    if (band[0]?.length === height) yield* band.splice(0).flat();
  }
  yield* band.flat();
}
