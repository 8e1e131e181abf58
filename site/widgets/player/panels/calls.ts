import type { Square } from 'nqueens-wasm';
import type { Frame } from 'nqueens-wasm/words';
import type { Program } from '../../../listings/index.ts';
import { markOf } from '../../../listings/marks.ts';
import type { ListedSearch } from '../search.ts';

/** A call that has not returned, and the square or line that it is at. */
export interface Call {
  name: string;
  row?: number;
  col?: number;
}

/** The heading of a function, in any of the languages. */
const HEADING = /^\s*(?:def|function|(?:static )?(?:void|bool|boolean|int)) (\w+)\(/;

function functionWith(mark: string, { code, marks }: Program): string {
  const before = code.split('\n').slice(0, marks[mark]);
  return before.findLast((line) => HEADING.test(line))?.match(HEADING)?.[1] ?? '';
}

/** The calls of a listing at this step, the outermost first. */
export function callsAt(
  { state, step }: Frame,
  { board, method }: ListedSearch,
  program: Program,
): Call[] {
  if (!step) return [];
  const name = functionWith(markOf(step, state, program.marks), program);
  const where: Partial<Square> = {
    row: 'row' in step ? step.row : undefined,
    col: 'col' in step ? step.col : undefined,
  };
  if (method.isLocal) return [{ name, ...where }];

  const recursion = functionWith('place', program);
  const calls: Call[] = state.queens
    .slice(board.queens.length)
    .map((queen) => ({ name: recursion, ...queen }));
  if (step.type === 'place') return calls;
  if (step.type === 'prune' && step.by) return [...calls, { name, ...step.by }];
  // The rest happen in the call for the next line, or in what that calls.
  const isFull = state.queens.length === board.size;
  calls.push({ name: recursion, ...(isFull ? {} : where) });
  const caller = functionWith('try', program);
  if (step.type === 'conflict' && caller !== recursion) calls.push({ name: caller });
  return name === recursion ? calls : [...calls, { name, ...where }];
}

/** A square as the listing numbers it. Column by column, it counts rows from the bottom. */
export function asInCode(
  { row, col }: Partial<Square>,
  { board, order }: ListedSearch,
): Partial<Square> {
  return order === 'rows'
    ? { row, col }
    : { col, row: row === undefined ? row : board.size - 1 - row };
}

/** "solve() row=1 col=2". */
export function callText(call: Call, search: ListedSearch): string {
  const variables = Object.entries(asInCode(call, search)).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${value}`,
  );
  return [`${call.name}()`, ...variables].join(' ');
}
