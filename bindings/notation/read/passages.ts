import { isEdge } from './grid-rows.ts';
import { type Form, type Kind, kindOf, sizeInLabel, statedSize, trimmed } from './lines.ts';
import type { Passage } from './reader.ts';
import { settleTitles } from './titles.ts';

export interface Outline {
  passages: (Passage & { form: Form })[];
  /** The numbers of the lines that were ignored. */
  titles: number[];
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

/** Cuts a text into the passages that hold positions. It takes labels and comments out of `lines`. */
export function outline(lines: string[]): Outline {
  const kinds = lines.map((line, index) => {
    lines[index] = trimmed(line);
    return kindOf(lines[index]);
  });
  const labels = new Map<number, string>();
  settleTitles({ lines, kinds, labels });
  growGrids(lines, kinds);

  const { passages, titles }: Outline = { passages: [], titles: [] };
  let size: number | undefined;
  let heading = '';
  for (let start = 0, end = 0; start < lines.length; start = end) {
    let form: Form | undefined;
    let label: string | undefined;
    for (; end < lines.length; end++) {
      const kind = kinds[end] as Kind;
      if (kind === 'filler' || (kind === 'role' && (form === 'squares' || form === 'numbers')))
        continue;
      if (kind === 'title' || (form && form !== 'role' && form !== kind)) break;
      form = kind;
      label ??= labels.get(end);
    }
    if (form) {
      passages.push({
        form,
        line: start + 1,
        lines: lines.slice(start, end),
        heading: `${heading}\n${label ?? ''}`,
        statedSize: sizeInLabel(label ?? '') ?? size,
      });
    }
    if (kinds[end] !== 'title') continue;
    heading = lines[end++] as string;
    const stated = statedSize(heading);
    if (stated === undefined) titles.push(end);
    size = stated ?? size;
  }
  for (const passage of passages) passage.statedSize ??= size;
  // A size and nothing else is the empty board.
  if (passages.length === 0 && titles.length === 0 && size !== undefined) {
    passages.push({ form: 'role', line: 1, lines: [], heading, statedSize: size });
  }
  return { passages, titles };
}
