import { isEdge } from './grid-rows.ts';
import { type Kind, kindOf, statedSize, trimmed, withoutLabel } from './lines.ts';
import { fail, type Passage, quoted } from './reader.ts';

export type Form = Exclude<Kind, 'filler' | 'title'>;

export interface Outline {
  passages: (Passage & { form: Form })[];
  /** The numbers of the lines that were ignored. */
  titles: number[];
}

const isData = (kind: Kind): kind is Form => kind !== 'filler' && kind !== 'title';

const runsOn = (line: string): boolean =>
  line.lastIndexOf('[') > line.lastIndexOf(']') ||
  (line.includes('[') && line.trim().endsWith(','));

const isAssignment = (line: string): boolean => /^\s*\w+ ?= ?[[({]/.test(line);

/**
 * A line with words in it is a title, whatever else it holds, as long as some other line is more
 * plainly a position. Otherwise, or if it runs on into the next line, the words may be a label.
 */
function dropLabels(lines: string[], kinds: Kind[]): void {
  const dropWhere = (mayHaveLabel: (line: string) => boolean): void =>
    lines.forEach((line, index) => {
      const rest = kinds[index] === 'title' && mayHaveLabel(line) && withoutLabel(line);
      if (rest) [lines[index], kinds[index]] = [rest, kindOf(rest)];
    });
  dropWhere(runsOn);
  if (!kinds.some(isData)) dropWhere(isAssignment);
  if (!kinds.some(isData)) dropWhere(() => true);
}

/** A first line such as `run3` could be a square, but only among others with files as long. */
function spotWordWithNumber(lines: string[], kinds: Kind[]): void {
  const first = kinds.findIndex(isData);
  if (!/^\s*(?!q)[a-z]{3,}\d+\s*$/i.test(lines[first] ?? '')) return;
  const after = lines.slice(first + 1, first + 20).join('\n');
  if (after.trim() !== '' && !/[a-pr-z][a-z]\d/i.test(after)) kinds[first] = 'title';
}

/** Numbers next to a drawn grid may be part of it: its coordinates, its size, or a row of zeros. */
function growGrids(lines: string[], kinds: Kind[]): void {
  for (const step of [1, -1]) {
    let isInGrid = false;
    for (let index = step > 0 ? 0 : lines.length - 1; index in lines; index += step) {
      const line = lines[index] as string;
      if (isInGrid && kinds[index] === 'numbers') {
        if (isEdge(line) || !/[2-9]/.test(line) || /^\s*\d{1,3}\s*$/.test(line))
          kinds[index] = 'grid';
      }
      if (kinds[index] !== 'filler') isInGrid = kinds[index] === 'grid';
    }
  }
}

/** Inside a table, a line that has its shape and a number for a cell is a damaged row, not a title. */
function refuseDamagedRows(lines: string[], kinds: Kind[]): void {
  const cellsAt = (index: number): string[] => lines[index]?.split(/[,;\t]/, 100) ?? [];
  kinds.forEach((kind, index) => {
    if (kind !== 'title' || kinds[index + 1] !== 'numbers') return;
    const cells = cellsAt(index).map((cell) => cell.trim());
    const isNumber = (cell: string): boolean => /^\d+$/.test(cell);
    const hasShape = [-1, 1].every((step) => cellsAt(index + step).length === cells.length);
    const stray = hasShape && cells.some(isNumber) && cells.find((cell) => !isNumber(cell));
    if (stray) fail(index + 1, `${quoted(stray)} is not a row or a column.`);
  });
}

/** Cuts a text into the passages that hold positions. It takes labels and comments out of `lines`. */
export function outline(lines: string[]): Outline {
  const kinds = lines.map((line, index) => {
    lines[index] = trimmed(line);
    return kindOf(lines[index]);
  });
  spotWordWithNumber(lines, kinds);
  dropLabels(lines, kinds);
  growGrids(lines, kinds);
  refuseDamagedRows(lines, kinds);

  const { passages, titles }: Outline = { passages: [], titles: [] };
  let size: number | undefined;
  let heading = '';
  for (let start = 0, end = 0; start < lines.length; start = end) {
    let form: Form | undefined;
    for (; end < lines.length; end++) {
      const kind = kinds[end] as Kind;
      if (kind === 'filler' || (kind === 'role' && (form === 'squares' || form === 'numbers')))
        continue;
      if (kind === 'title' || (form && form !== 'role' && form !== kind)) break;
      form = kind;
    }
    if (form) {
      passages.push({
        form,
        line: start + 1,
        lines: lines.slice(start, end),
        heading,
        statedSize: size,
      });
    }
    if (kinds[end] !== 'title') continue;
    heading = lines[end++] as string;
    const stated = statedSize(heading);
    if (stated === undefined) titles.push(end);
    size = stated ?? size;
  }
  for (const passage of passages) passage.statedSize ??= size;
  return { passages, titles };
}
