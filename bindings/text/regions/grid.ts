// Region boards as a grid with a letter, a number or a coloured square for each region.
import { limits } from '../../module/api/limits.ts';
import { inReadingOrder } from '../../module/board/regions.ts';
import { unpackRows } from '../../module/core/packing.ts';
import { counted } from '../../module/input/values.ts';
import {
  boardOf,
  checkAmount,
  type Form,
  type Found,
  fail,
  linesOf,
  type Stretch,
} from '../read/form.ts';
import { checkShape } from '../read/grid.ts';
import { unwrapped } from '../read/grid-rows.ts';

interface Row {
  line: number;
  text: string[];
}

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef';
const COLOURS = /[🟥-🟫🟠-🟤🔴🔵]/u;
/** White and black squares have become . and X by now. */
const CELLS = /[a-z\d.\p{Extended_Pictographic}]+/giu;

export function toLetters(size: number, regions: Int32Array): string {
  const letters = Array.from(regions, (region) => LETTERS[region]).join('');
  return letters.replace(new RegExp(`.{${size}}(?!$)`, 'g'), '$&\n');
}

export function checkStars(line: number, stars: number): void {
  if (stars === 1) return;
  const amount = stars === 2 ? 'two' : stars;
  fail(
    line,
    `this Star Battle has ${amount} stars in each region, and Regions has one queen in each.`,
  );
}

/** `cells` has anything that tells the regions apart, in reading order. */
export function regionBoard<Cell>(line: number, size: number, cells: Cell[], how: string): Found {
  const names = [...new Set(cells)];
  if (names.length !== size) {
    const hasBothCases = new Set(names.map((name) => `${name}`.toUpperCase())).size < names.length;
    const cause = `this board has ${counted(names.length, 'region')}, and one of size ${size} needs ${size}.`;
    fail(line, cause, hasBothCases ? 'A capital and a small letter are two regions.' : '');
  }
  const regions = unpackRows(inReadingOrder(cells), size);
  const board = { ...boardOf(size, [], [], how), rules: 'regions' as const, regions };
  return { board, line, shows: 'queens' };
}

const isOneCell = (word: string): boolean => [...word].length === 1 || /^\d\d$/.test(word);

/** A line or a pair of brackets has a row of single cells, or else rows with no spaces in them. */
function rowsIn({ line, text }: Stretch): Row[] {
  const lines = [...linesOf({ line, text: /\[\s*\[/.test(text) ? unwrapped(text) : text })];
  return lines.flatMap(({ line, text }) =>
    text.split(/[\]/]/).flatMap((group) => {
      const words = group.match(CELLS) ?? [];
      const areCells = words.length > 1 && words.every(isOneCell);
      return (areCells ? [words] : words.map((word) => [...word])).map((text) => ({ line, text }));
    }),
  );
}

/** Several words are rows only if they are many and equally long, as those of a title are not. */
function claims(text: string): boolean {
  if (text.length > 1e5 || /[^\s,;|/[\](){}"']/.test(text.replace(CELLS, ''))) return false;
  const words = text.match(CELLS) ?? [];
  if (
    words.some(
      (word) =>
        /[a-z]{2}/i.test(word) && /[\d.]/.test(word) && /[^X.]/.test(word) && !COLOURS.test(word),
    )
  )
    return false;
  if (words.length === 1 || words.every(isOneCell)) return words.length > 0;
  const areAlike = new Set(words.map((word) => [...word].length)).size === 1;
  return /["']/.test(text) ? !/[a-z] [a-z]/i.test(text) : areAlike && words.length > 3;
}

/** What `format` writes for the sizes at which a grid of letters could be chance. */
const SMALLEST = /^\s*(?:A|A[AB]\n[AB]{2}|A[A-C]{2}(?:\n[A-C]{3}){2})\s*$/;

/** Whether a text has a block of letters or colours that no notation for queens would have. */
export function showsRegions(text: string): boolean {
  if (text.length > 2e6) return false;
  if (SMALLEST.test(text) || (text.match(new RegExp(COLOURS, 'gu'))?.length ?? 0) > 5) return true;
  const mayBeRow = (line: string): boolean =>
    !/[\d.]/.test(line) && (!/[a-z]/i.test(line) || claims(line));
  const blocks = text.replace(/.+/g, (line) => (mayBeRow(line) ? line : '§')).split('§');
  return blocks.some((block) => {
    const rows = /[a-z]/i.test(block)
      ? rowsIn({ line: 1, text: block }).map((row) => row.text.join(''))
      : [];
    const isWidth = (width: number): boolean => {
      const alike = rows.filter(({ length }) => length === width);
      return (
        width > 3 &&
        alike.length > 2 &&
        alike.some((row) => /([^qxo]).*\1/i.test(row) && new Set(alike.join('')).size <= 2 * width)
      );
    };
    return rows.length > 3 && rows.slice(0, 3).some(({ length }) => isWidth(length));
  });
}

/** Whether a row is the size, perhaps twice and with the stars, as in `6 6 1`. */
function isHeader({ line, text }: Row, size: number): boolean {
  const isSize =
    text.length < size &&
    (text.join('') === `${size}` || (text.length <= 3 && text[0] === `${size}`));
  if (isSize && text.length === 3) checkStars(line, Number(text[2]));
  return isSize;
}

export const regionGrid: Form = {
  claims,
  *read(passage) {
    const rows = rowsIn(passage);
    for (let start = 0; start < rows.length; ) {
      const [first, second, third] = rows.slice(start, start + 3) as [Row, Row?, Row?];
      const word = first.text.join('');
      const isTitle =
        second &&
        /^[A-Z][a-z]+$/.test(word) &&
        !/[a-z]/.test(
          rows
            .slice(start + 1, start + 9)
            .flatMap((row) => row.text)
            .join(''),
        ) &&
        !word.startsWith(second.text[0] ?? '');
      if (isTitle || (third && isHeader(first, third.text.length))) start++;
      const {
        line,
        text: { length: size },
      } = rows[start] as Row;
      checkAmount(line, size, limits.rules, 'row');
      // A person sees the rows up to the next blank line as one grid.
      let end = Math.min(start + size, rows.length);
      while (
        rows[end]?.text.length === size &&
        rows[end]?.line === (rows[end - 1] as Row).line + 1 &&
        end < start + 2 * size
      )
        end++;
      const grid = rows.slice(start, start + size);
      checkShape(grid, line, end - start === 2 * size ? size : end - start);
      const found = regionBoard(
        line,
        size,
        grid.flatMap((row) => row.text),
        'a grid of regions',
      );
      if (isTitle) found.board.reading += ` Line ${first.line} was ignored as a title: "${word}".`;
      yield found;
      start += size;
    }
  },
};
