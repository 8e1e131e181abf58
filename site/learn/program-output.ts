// What a student's program prints, mistakes and all. The module does the reading.
import { type ParsedBoard, type ParseOptions, type Queens, QueensError } from 'nqueens-wasm';

/** A board, or why what stands in its place is none. */
export type Printed = ParsedBoard | { fault: string };

const MOST_FAULTS = 50;

function attempt(
  engine: Queens,
  text: string,
  options?: ParseOptions,
): ParsedBoard[] | QueensError {
  try {
    return engine.parseAll(text, options);
  } catch (error) {
    if (error instanceof QueensError) return error;
    throw error;
  }
}

/** The number in `92` or `Total solutions: 92`, unless the output is a board. */
export function countIn(engine: Queens, output: string, size: number): number | undefined {
  const numbers = output.replace(/\b(?:n|size) ?[=:]? ?\d+|\d+[- ]queens/gi, '').match(/\d[\d,]*/g);
  const digits = numbers?.length === 1 ? numbers[0].replace(/,(?=\d{3}\b)|,$/g, '') : '';
  if (!/^\d{1,5}$/.test(digits)) return undefined;
  const boards = attempt(engine, output);
  const isBoard = Array.isArray(boards) && (digits !== output.trim() || digits.length === size);
  return isBoard && boards[0]?.size !== 1 ? undefined : Number(digits);
}

function boardsIn(engine: Queens, text: string, size: number): ParsedBoard[] | QueensError {
  let options: ParseOptions = {};
  let boards = attempt(engine, text);
  if (boards instanceof QueensError && boards.option === 'base') {
    // A wrong board may not show where its numbers start, but the program's other boards do.
    options = { base: /\b0\b/.test(text) ? 0 : 1 };
    boards = attempt(engine, text, options);
  }
  if (boards instanceof QueensError || boards.every((some) => some.queens.length === some.size)) {
    return boards;
  }
  // Squares that do not fill a board do not show its size.
  const sized = attempt(engine, text, { ...options, size });
  return sized instanceof QueensError ? boards : sized;
}

/** A line that is refused spoils only its own board. Throws a QueensError if there is no other. */
export function printedIn(engine: Queens, output: string, size: number): Printed[] {
  if (/^(\[\s*\])?$/.test(output.trim())) return [];
  const whole = boardsIn(engine, output, size);
  if (Array.isArray(whole)) return whole;

  const lines = output.trimEnd().split(/\r?\n|(?<=\],)/);
  const refusals: QueensError[] = [];
  let boards = boardsIn(engine, lines.join('\n'), size);
  while (boards instanceof QueensError) {
    const index = (boards.line ?? 0) - 1;
    const written = lines[index] ?? '';
    if (!/\d/.test(written) || refusals.length === MOST_FAULTS) throw whole;
    // Many programs end by printing a count.
    if (index < lines.length - 1 || !/^\s*\d+$/.test(written)) refusals.push(boards);
    lines[index] = written.replace(/[^[\]]/g, '');
    boards = boardsIn(engine, lines.join('\n'), size);
  }
  if (!boards.some((board) => engine.isSolution(board))) throw whole;

  const printed: Printed[] = boards;
  for (const { line = 1, reason = '' } of refusals.sort((a, b) => (b.line ?? 0) - (a.line ?? 0))) {
    const above = boardsIn(engine, `${lines.slice(0, line - 1).join('\n')}]`, size);
    printed.splice(Array.isArray(above) ? above.length : 0, 0, {
      fault: reason.replace(/\.$/, ''),
    });
  }
  return printed;
}
