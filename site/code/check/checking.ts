import type { Queens, Solution } from 'nqueens-wasm';
import {
  grouped,
  isRefusal,
  isWrong,
  type Output,
  type Report,
  readOutput,
  reportOn,
  tallyOf,
  verdictOnTotals,
  whyWrongTotal,
  writerLike,
} from '../../../bindings/teaching/index.ts';

/** Beyond these, the page would stand still for too long. */
export const LARGEST_CHECKED = 12;
export const MOST_CHARACTERS = 5_000_000;

const USE_THE_COMMAND = 'The command nqueens mark takes more.';

export interface Checked {
  size: number;
  isRight: boolean;
  verdict: string;
  /** Only where there are boards to speak of. */
  report?: Report;
  /** Writes a solution as the program writes its own. */
  write?(solution: Solution): string;
}

/** The chosen size, unless the text is about another: by its words, or else by its boards. */
function sizeOf({ answers, sizes }: Output, chosen: number): number {
  const ofBoards = new Set(
    answers.flatMap(({ board }) => (board && board.queens.length === board.size ? board.size : [])),
  );
  const stated = sizes.map(({ size }) => size);
  const likely = [stated.filter((size) => ofBoards.has(size)), stated, [...ofBoards]];
  const found = likely.find((some) => some.length > 0) ?? [];
  return found.includes(chosen) ? chosen : (found[0] ?? chosen);
}

function verdictOn(report: Report): string {
  const tally = tallyOf(report);
  if (report.isRight) return `Right: ${tally.charAt(0).toLowerCase()}${tally.slice(1)}`;
  const total = report.totals.find(isWrong);
  if (!total) return tally;
  const areBoardsRight = [report.invalid, report.repeated, report.missing].every(
    (list) => !list[0],
  );
  return areBoardsRight
    ? `Not quite. ${whyWrongTotal(total)} The boards are all there, each once.`
    : `${tally} ${whyWrongTotal(total)}`;
}

function checkedOutput(engine: Queens, text: string, chosen: number): Checked {
  const first = readOutput(engine, text, { size: chosen });
  const meant = sizeOf(first, chosen);
  if (meant > LARGEST_CHECKED && first.answers[0]) {
    const verdict = `This is about size ${grouped(meant)}, and boards are checked here up to size ${LARGEST_CHECKED}.`;
    return { size: chosen, isRight: false, verdict: `${verdict} ${USE_THE_COMMAND}` };
  }
  const size = meant > LARGEST_CHECKED ? chosen : meant;
  const output = size === chosen ? first : readOutput(engine, text, { size });
  const report = reportOn(engine, { size }, output);
  if (report.answers[0] || !output.totals[0]) {
    const write = writerLike(text, report.answers, size);
    return { size, isRight: report.isRight, verdict: verdictOn(report), report, write };
  }
  if (!report.totals[0]) {
    return { size, isRight: false, verdict: `Nobody knows the total for size ${grouped(meant)}.` };
  }
  return { size, isRight: !report.totals.some(isWrong), verdict: verdictOnTotals(report) };
}

export function check(engine: Queens, text: string, chosen: number): Checked {
  const refused = (verdict: string): Checked => ({ size: chosen, isRight: false, verdict });
  if (!text.trim()) return refused('There is nothing to check. Paste what your program prints.');
  if (text.length > MOST_CHARACTERS) {
    return refused(`This has more than ${grouped(MOST_CHARACTERS)} characters. ${USE_THE_COMMAND}`);
  }
  try {
    return checkedOutput(engine, text, chosen);
  } catch (error) {
    if (isRefusal(error)) return refused(`This could not be read. ${error.message}`);
    throw error;
  }
}
