import { at } from '../../core/packing.ts';
import { checkAmount, fail, MOST, type Stretch } from './form.ts';

/** The numbers of a passage. Each has a note: its line times 256, and these bits. */
export type Numbers = { values: Int32Array; notes: Uint32Array };
export const NOTE = { endsGroup: 16, endsLine: 32, endsBoard: 64, isBlocked: 128 };

/** The bits for each character: spaces, three other kinds of separator, and brackets. */
const BITS = new Uint8Array(128).fill(1);
for (const [kind, marks] of [',', ';|/', ':.-', '()[]{}<'].entries()) {
  for (const mark of marks) BITS[mark.charCodeAt(0)] = 2 << kind;
}

export const lineOf = ({ notes }: Numbers, index = 0): number => at(notes, index) >>> 8;

export function partOf({ values, notes }: Numbers, start: number, end?: number): Numbers {
  return { values: values.subarray(start, end), notes: notes.subarray(start, end) };
}

/** Brackets make groups, and outside brackets, so do lines. */
export function eachGroup({ notes }: Numbers, visit: (start: number, end: number) => void): void {
  for (let start = 0, end = 1; end <= notes.length; end++) {
    if (!(at(notes, end - 1) & NOTE.endsGroup)) continue;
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

/** Letters are a number too, as files are: a is 1, and aa is 27. No pattern is fast enough here. */
export function numbersIn({ line, text }: Stretch): Numbers {
  const values = new Int32Array(Math.min(text.length, MOST.squares));
  const notes = new Uint32Array(values.length);
  let [count, depth, inner, role, radix, sign] = [0, 0, 0, 0, 0, 1];
  let isBalanced = true;
  for (let index = 0; index <= text.length; index++) {
    const code = index < text.length ? text.charCodeAt(index) : 10;
    const [before, letter] = [radix, (code | 32) - 96];
    radix = code >= 48 && code <= 57 ? 10 : letter >= 1 && letter <= 26 ? 26 : 0;
    if (radix > 0) {
      if (radix !== before) notes[count++] = 256 * line + role;
      inner = depth;
      const value = radix * at(values, count - 1) + (radix === 10 ? sign * (code - 48) : letter);
      values[count - 1] = Math.max(-1e9, Math.min(value, 1e9));
      checkAmount(line, count, MOST.squares, 'number');
      continue;
    }
    // A dash after a number is a separator and not a sign.
    sign = code === 45 && before === 0 ? -1 : 1;
    if (code === 11 || code === 12) role = code === 12 ? NOTE.isBlocked : 0;
    if (code === 10) line++;
    const closes = code === 41 || code === 93 || code === 125;
    isBalanced &&= !closes || depth > 0;
    depth = Math.max(depth + (code === 40 || code === 91 || code === 123 ? 1 : -closes), 0);
    if (count === 0 || sign < 0) continue;
    let note = at(notes, count - 1);
    if (closes && depth === inner - 2) note |= NOTE.endsBoard;
    if (code === 10 && depth === 0) note |= NOTE.endsGroup | NOTE.endsLine;
    notes[count - 1] = note | at(BITS, code & 127);
  }
  const all = partOf({ values, notes }, 0, count);
  if (depth > 0) fail(lineOf(all, count - 1), 'a bracket is not closed. Is the text cut short?');
  // After a bracket too many, it is not known which of them parted boards.
  if (!isBalanced) notes.set(all.notes.map((note) => note & ~NOTE.endsBoard));
  eachGroup(all, (start, end) => end - start > 3 && markPeriod(notes.subarray(start, end)));
  return all;
}
