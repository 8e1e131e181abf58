// The ways in which a stretch of text may fall into boards. Each keeps the numbers of the lines.
import type { Stretch } from '../../text/read/form.ts';

/** The offsets at which parts end. */
type Ends = (text: string, size: number) => Iterable<number>;

const after =
  (pattern: RegExp): Ends =>
  (text) =>
    Array.from(text.matchAll(pattern), (match) => match.index + match[0].length);

const gaps = after(/\n[ \t]*(?:[-=*_~]{3,}[ \t]*)?(?=\n)/g);
const lines = after(/\S.*\n?/g);
const packedWords = after(/\d{4,}/g);
const gridsOfLines: Ends = (text, size) =>
  [...lines(text, size)].filter((_, index) => (index + 1) % size === 0);

function groups(text: string): number[] {
  const ends: number[] = [];
  let depth = 0;
  for (const { 0: bracket, index } of text.matchAll(/[[\](){}]/g)) {
    if ('[({'.includes(bracket)) depth++;
    else if (depth > 0 && --depth === 0) ends.push(index + 1);
  }
  return ends;
}

/** Without the brackets round it all, even if the closing one was never printed. */
function opened(text: string): string {
  const [end, next] = groups(text);
  if (!/^[^\w[({]*[[({]\s*[[({]/.test(text) || next) return text;
  const inside = end ? `${text.slice(0, end - 1)} ${text.slice(end)}` : text;
  return inside.replace(/[[({]/, ' ');
}

function partsOf({ line, text }: Stretch, ends: Iterable<number>): Stretch[] {
  const parts: Stretch[] = [];
  let start = 0;
  for (const end of [...ends, text.length]) {
    const whole = text.slice(start, end);
    const part = whole.replace(/^(?:[ ,;]*\n)*(?: *[,;])?/, '');
    const lastLine = line + whole.split('\n').length - 1;
    if (/[\w.#*@]/.test(part) && !/^\s*[-*_]{3,}\s*$/.test(part)) {
      parts.push({ line: lastLine - part.split('\n').length + 1, text: part });
    }
    [start, line] = [end, lastLine];
  }
  return parts;
}

export type Cut = (stretch: Stretch, size: number) => Stretch[];

const by =
  (ends: Ends): Cut =>
  (stretch, size) =>
    partsOf(stretch, ends(stretch.text, size));

const byBrackets: Cut = ({ line, text }) => by(groups)({ line, text: opened(text) }, 0);

/** From the coarsest to the finest. */
export const CUTS: Cut[] = [
  by(gaps),
  byBrackets,
  by(gridsOfLines),
  by(lines),
  byBrackets,
  by(packedWords),
];
