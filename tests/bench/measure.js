import assert from 'node:assert/strict';

/** The textbook counter: three bit masks, lowest free bit first, no symmetry. */
export function textbookCount(n) {
  const all = (1 << n) - 1;
  function place(columns, left, right) {
    if (columns === all) return 1;
    let total = 0;
    for (let free = all & ~(columns | left | right); free !== 0; free &= free - 1) {
      const bit = free & -free;
      total += place(columns | bit, (left | bit) << 1, (right | bit) >> 1);
    }
    return total;
  }
  return place(0, 0, 0);
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The median milliseconds of some runs, each of which has to give the expected answer. */
export async function time(work, expected, runs = 3) {
  const times = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    const answer = await work();
    times.push(performance.now() - start);
    assert.deepEqual(answer, expected);
  }
  return median(times);
}

let unit;

/** U: the milliseconds that the textbook counter takes for size 16 in this run. */
export async function unitTime() {
  unit ??= await time(() => textbookCount(16), 14_772_512, 1);
  return unit;
}

export const shown = (ms) =>
  ms < 1000 ? `${ms.toPrecision(3)} ms` : `${(ms / 1000).toPrecision(3)} s`;

export const inUnits = (ms, u) =>
  ms < u / 2 ? `U/${Number((u / ms).toPrecision(3))}` : `${(ms / u).toFixed(2)} U`;

/** Ends the run with a message, and no stack. */
export class Fault extends Error {}

/** The word for a bound that no noise can pass. Passing it fails the run. */
export function verdict(isMet) {
  if (!isMet) process.exitCode = 1;
  return isMet ? 'met' : 'FAILED';
}

/** How many times its aim a time has to be, before a shared machine's noise cannot explain it. */
const CLEARLY_SLOWER = 3;

/** The word for an aim. A miss fails the run only if it is also beyond the bound. */
export const atMost = (value, aim, bound = CLEARLY_SLOWER * aim) =>
  value > aim && value <= bound ? 'missed' : verdict(value <= bound);

export const atLeast = (value, aim, bound) => atMost(-value, -aim, -bound);

/** Memory varies far less than time, and only with the garbage collector. */
export const fitsIn = (megabytes, aim) => atMost(megabytes, aim, 1.25 * aim);

/** Prints a Markdown table, the first row being its heading. */
export function printTable(title, [heading, ...rows]) {
  const widths = heading.map((_, column) =>
    Math.max(...[heading, ...rows].map((row) => String(row[column]).length)),
  );
  const line = (row) =>
    `| ${row.map((text, column) => String(text).padEnd(widths[column])).join(' | ')} |`;
  const rule = widths.map((width) => '-'.repeat(width));
  console.log(`\n${title}\n\n${[heading, rule, ...rows].map(line).join('\n')}`);
}
