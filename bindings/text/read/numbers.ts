import { at } from '../../module/core/packing.ts';
import { checkAmount, fail, MOST, type Stretch } from './form.ts';

/** The numbers of a passage. Each has a note: its line times 256, and these bits. */
export type Numbers = { values: Int32Array; notes: Uint32Array };
export const NOTE = { endsGroup: 16, endsLine: 32, endsBoard: 64, isBlocked: 128 };

/** The bits for each character: spaces, three other kinds of separator, and brackets. */
const BITS = new Uint8Array(128).fill(1);
for (const [kind, marks] of [',', ';|/', ':.-', '()[]{}<'].entries()) {
  for (const mark of marks) BITS[mark.charCodeAt(0)] = 2 << kind;
}

/** Letters are a number too, as files are: a is 1, and aa is 27. */
const RADIX = new Uint8Array(128).fill(10, 48, 58).fill(26, 65, 91).fill(26, 97, 123);

export const lineOf = ({ notes }: Numbers, index = 0): number => at(notes, index) >>> 8;

export function partOf({ values, notes }: Numbers, start: number, end?: number): Numbers {
  return { values: values.subarray(start, end), notes: notes.subarray(start, end) };
}

/** Brackets make groups, and outside brackets, so do lines. */
export function eachGroup({ notes }: Numbers, visit: (start: number, end: number) => void): void {
  for (let start = 0, end = 1; end <= notes.length; end++) {
    if (!((notes[end - 1] as number) & NOTE.endsGroup)) continue;
    visit(start, end);
    start = end;
  }
}

/** Separators of two kinds make groups too, as in `0,1 1,3` or `0 1; 1 3`. */
function markPeriod(notes: Uint32Array): void {
  const differs = (note: number): boolean => ((note ^ at(notes, 0)) & 31) !== 0;
  const period = 1 + notes.findIndex(differs);
  const fits = (note: number, index: number) => differs(note) === ((index + 1) % period === 0);
  if (notes.length % period !== 0 || !notes.every(fits)) return;
  notes.set(notes.map((note) => (differs(note) ? note | NOTE.endsGroup : note)));
}

/** By character codes, as no pattern is fast enough for ten million numbers. */
export function numbersIn({ line, text }: Stretch): Numbers {
  const values = new Int32Array(Math.min(text.length, MOST.squares));
  const notes = new Uint32Array(values.length);
  let [count, depth, inner, role, numberEnd] = [0, 0, 0, 0, -1];
  let [isBalanced, isNegative] = [true, false];
  for (let index = 0; index <= text.length; index++) {
    const code = index < text.length ? text.charCodeAt(index) : 10;
    const radix = RADIX[code] ?? 0;
    if (radix > 0) {
      if (count === MOST.squares) checkAmount(line, count + 1, MOST.squares, 'number');
      let value = 0;
      for (; index < text.length && RADIX[text.charCodeAt(index)] === radix; index++) {
        value = radix * value + (text.charCodeAt(index) & (radix === 10 ? 15 : 31));
      }
      values[count] = Math.min(value, 1e9) * (isNegative && radix === 10 ? -1 : 1);
      notes[count++] = 256 * line + role;
      inner = depth;
      numberEnd = index--;
      continue;
    }
    // A dash after a number is a separator and not a sign.
    isNegative = code === 45 && index !== numberEnd;
    if (code === 11 || code === 12) role = code === 12 ? NOTE.isBlocked : 0;
    if (code === 10) line++;
    const closes = code === 41 || code === 93 || code === 125;
    isBalanced &&= !closes || depth > 0;
    if (code === 40 || code === 91 || code === 123) depth++;
    else if (closes && depth > 0) depth--;
    if (count === 0 || isNegative) continue;
    let note = notes[count - 1] as number;
    if (closes && depth === inner - 2) note |= NOTE.endsBoard;
    if (code === 10 && depth === 0) note |= NOTE.endsGroup | NOTE.endsLine;
    notes[count - 1] = note | (BITS[code & 127] as number);
  }
  const all = partOf({ values, notes }, 0, count);
  if (depth > 0) fail(lineOf(all, count - 1), 'a bracket is not closed. Is the text cut short?');
  // After a bracket too many, it is not known which of them parted boards.
  if (!isBalanced) notes.set(all.notes.map((note) => note & ~NOTE.endsBoard));
  eachGroup(all, (start, end) => end - start > 3 && markPeriod(notes.subarray(start, end)));
  return all;
}
