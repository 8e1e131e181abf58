// Tells positions from the titles, labels and counts round them.
import { BLOCKING, holdsPosition, isData, type Kind, kindOf, ROLE } from './lines.ts';
import { fail, quoted } from './reader.ts';

/** A text's lines, and what each is taken for. The steps here revise it in place. */
export interface Page {
  lines: string[];
  kinds: Kind[];
  /** The words that were taken off a line, by its index. */
  labels: Map<number, string>;
}

/** The index of the nearest line above (-1) or below (1) that is no filler. */
function neighbour({ kinds }: Page, index: number, step: 1 | -1): number {
  let other = index + step;
  while (kinds[other] === 'filler') other += step;
  return other;
}

const numbersIn = (text: string): string[] => text.slice(0, 1000).match(/\d+/g) ?? [];

/** Their kinds, apart from spaces and commas. */
const separatorsIn = (text: string): string =>
  [...new Set(text.slice(0, 1000).match(/[/|:;-](?=\s*\d)/g))].join('');

/** The position in a line such as `Solution 1: [1, 3, 0, 2]` or `Start with b4 and d5`. */
function positionIn(line: string): string | undefined {
  const starts = [
    line.search(/[:=]/) + 1,
    Math.max(line.lastIndexOf(':'), line.lastIndexOf('=')) + 1,
    line.search(ROLE),
    line.search(/[[({]/),
    line.search(/\bQ?[a-z]\d/i),
    line.search(/\s\d/),
  ];
  // Without such words, what follows would mean something else.
  const isNeeded = (label: string): boolean => BLOCKING.test(label) || /^letting/i.test(label);
  const ends = starts
    .filter((start) => start > 0 && !isNeeded(line.slice(0, start)))
    .map((start) => line.slice(start));
  // Words may follow too, if brackets set off the one or the other.
  const bracketed = line.slice(line.indexOf('['), line.lastIndexOf(']') + 1);
  const beforeRemark = /^([^(]+)\([a-z][^()]*\)\s*$/i.exec(line)?.[1] ?? '';
  return [...ends, ...[bracketed, beforeRemark].filter((part) => numbersIn(part).length > 3)].find(
    (part) => {
      const kind = kindOf(part);
      if (kind === 'numbers') return holdsPosition(part);
      return kind === 'filler' ? part.includes('[') : kind !== 'title';
    },
  );
}

const runsOn = (line: string): boolean =>
  line.lastIndexOf('[') > line.lastIndexOf(']') ||
  (line.includes('[') && line.trim().endsWith(','));

const isAssignment = (line: string): boolean => /^\s*\w+ ?= ?[[({]/.test(line);

/** Whether a labelled position is one more like a plain one, or else a part of it. */
function belongsWith(plain: string, line: string, position: string): boolean {
  const kind = kindOf(position);
  if (kind !== kindOf(plain)) return false;
  if (kind === 'squares' && (line.search(ROLE) >= 0 || /,\s*$/.test(line))) return true;
  const [numbers, { length }] = [numbersIn(position), numbersIn(plain)];
  const isAlike = /[:=[(]/.test(line) && separatorsIn(position) === separatorsIn(plain);
  const fits = (number: string): boolean => Number(number) <= length;
  return isAlike && length > 3 && numbers.length === length && numbers.every(fits);
}

/**
 * A line with words in it is a title, whatever else it holds, as long as some other line is more
 * plainly a position. Otherwise, or if it goes with that line, the words may be a label.
 */
function dropLabels({ lines, kinds, labels }: Page): void {
  function dropWhere(mayHave: (line: string) => boolean, fits?: typeof belongsWith): void {
    const plain = lines[kinds.findIndex(isData)]?.slice(0, 1000) ?? '';
    lines.forEach((line, index) => {
      const position = kinds[index] === 'title' && mayHave(line) && positionIn(line);
      if (!position || (fits && !fits(plain, line, position))) return;
      labels.set(index, line.slice(0, Math.min(line.lastIndexOf(position), 200)));
      [lines[index], kinds[index]] = [position, kindOf(position)];
    });
  }
  dropWhere(runsOn);
  if (!kinds.some(isData)) dropWhere(isAssignment);
  dropWhere(() => true, kinds.some(isData) ? belongsWith : undefined);
}

/** `run3`, `HW3` and the header `Q1,Q2,Q3,Q4` could be squares, but not above something else. */
function spotNames(page: Page): void {
  const { lines, kinds } = page;
  const first = kinds.findIndex(isData);
  kinds.forEach((kind, index) => {
    const line = lines[index] as string;
    if (kind !== 'squares' || line.length > 1000 || line.search(ROLE) >= 0) return;
    const below = kinds[neighbour(page, index, 1)] ?? 'filler';
    const files = new Set(line.toLowerCase().match(/[a-z]+/g));
    if (files.size === 1 && isData(below) && below !== 'squares' && below !== 'role') {
      kinds[index] = 'title';
    } else if (
      index === first &&
      /^\s*(?!q)(?:[a-z]{3,}\d+|[a-z]{2,}\d+ [a-z]{2,}\d+)\s*$/i.test(line)
    ) {
      // Files of several letters are believed only among others as long.
      const after = lines.slice(first + 1, first + 20).join('\n');
      if (after.trim() !== '' && !/[a-pr-z][a-z]\d/i.test(after)) kinds[index] = 'title';
    }
  });
}

/** A number on its own beside other positions is a size, a count, a time or a numbering. */
function spotLoneNumbers(page: Page): void {
  const { lines, kinds } = page;
  const isLone = (index: number): boolean =>
    kinds[index] === 'numbers' && /^\s*(?:\d{1,3}|\d+\.\d*[1-9]\d*)\s*$/.test(lines[index] ?? '');
  if (!kinds.some((kind, index) => isData(kind) && !isLone(index))) return;
  const first = kinds.findIndex(isData);
  for (const index of kinds.keys()) {
    if (!isLone(index)) continue;
    const [above, below] = [-1 as const, 1 as const].map(
      (step) => kinds[neighbour(page, index, step)],
    );
    const value = Number(lines[index]);
    // The readers of numbers and grids know better what a whole one among their own lines is.
    const isAmongNumbers = [above, below].some((kind) => kind === 'numbers' || kind === 'grid');
    if (Number.isInteger(value) ? isAmongNumbers : below === 'numbers') continue;
    kinds[index] = 'title';
    if (index === first && below === 'squares' && value > 3) lines[index] = `n = ${value}`;
  }
}

/** Lines that look like titles or grids, but are positions with something wrong. */
function refuseDamage({ lines, kinds }: Page): void {
  const cellsAt = (index: number): string[] => lines[index]?.split(/[,;\t]/, 100) ?? [];
  kinds.forEach((kind, index) => {
    const line = lines[index] as string;
    if (kind !== 'numbers' && line.includes('[') && /\d,? +\.\.\.,? +\d/.test(line)) {
      fail(index + 1, 'the list is cut short with "...". Print all of it.');
    }
    if (kind !== 'title' || kinds[index + 1] !== 'numbers') return;
    // Inside a table, a line that has its shape and a number for a cell is a row.
    const cells = cellsAt(index).map((cell) => cell.trim());
    const isNumber = (cell: string): boolean => /^\d+$/.test(cell);
    const hasShape = [-1, 1].every((step) => cellsAt(index + step).length === cells.length);
    const stray = hasShape && cells.some(isNumber) && cells.find((cell) => !isNumber(cell));
    if (stray) fail(index + 1, `${quoted(stray)} is not a row or a column.`);
  });
}

export function settleTitles(page: Page): void {
  spotNames(page);
  dropLabels(page);
  spotLoneNumbers(page);
  refuseDamage(page);
}
