import { checkAmount, fail, MOST_SQUARES, type Passage, quoted } from './reader.ts';

/** The numbers of a passage, in the groups that its brackets, or else its lines, make. */
export interface Groups {
  values: number[];
  /** Where each group ends among the values. */
  ends: number[];
  /** The line that a value is on. */
  lineOf(index: number): number;
}

// A dash after a digit is a separator and not a sign. NumPy writes 1 as `1.` or `1.0e+00`.
const TOKEN = /(?<!\d)-\d+|\d+(?:\.\d*)?(?:e\+?\d+)?|[()[\]{}<]/gi;

/** The length of the groups that separators of two kinds make, as in `0,1 1,3` or `0 1; 1 3`. */
function periodOf(line: string): number | undefined {
  if (line.length > 1e6 || line.length < 7) return undefined;
  for (const separator of line.includes(':') ? [/,/] : [/[;|/]/, /\s/, /,/]) {
    const lengths = line.split(separator).flatMap((part) => part.match(/\d+/g)?.length ?? []);
    const [first = 0] = lengths;
    if (lengths.length > 1 && first > 1 && lengths.every((length) => length === first))
      return first;
  }
  return undefined;
}

export function groupsOf(passage: Passage): Groups {
  const values: number[] = [];
  const ends: number[] = [];
  const lineEnds: number[] = [];
  const endGroup = (): void => {
    if (values.length > (ends.at(-1) ?? 0)) ends.push(values.length);
  };

  let depth = 0;
  passage.lines.forEach((written, index) => {
    const line = passage.line + index;
    const text = /^\s*\d+\.\d+\.\d[\d.]*\s*$/.test(written)
      ? written.replaceAll('.', ' ')
      : written;
    const isFloats = /[.e]/i.test(text);
    const period = isFloats || /[)\]}].*\d/.test(text.slice(0, 1000)) ? undefined : periodOf(text);
    const start = values.length;
    for (const [token] of text.matchAll(TOKEN)) {
      const value = Number(token);
      if (Number.isNaN(value)) {
        depth = Math.max(0, depth + ('([{'.includes(token) ? 1 : token === '<' ? 0 : -1));
        endGroup();
        continue;
      }
      if (!Number.isSafeInteger(value)) fail(line, `${quoted(token)} is not a row or a column.`);
      checkAmount(line, values.push(value || 0), 2 * MOST_SQUARES, 'number');
      if (period && (values.length - start) % period === 0) endGroup();
    }
    if (depth === 0) endGroup();
    lineEnds.push(values.length);
  });
  const lineOf = (index: number): number => {
    let [low, high] = [0, lineEnds.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((lineEnds[middle] as number) > index) high = middle;
      else low = middle + 1;
    }
    return passage.line + low;
  };
  if (depth > 0) fail(lineOf(values.length - 1), 'a bracket is not closed. Is the text cut short?');
  return { values, ends, lineOf };
}
