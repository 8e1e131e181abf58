// Marks what a program printed, for `nqueens mark` and for the site's "Check my answer". It knows the
// size, so it shares the plain signs and the cutting of rows with `parse`, but not the grammar.
//
// 1. Each layout in layouts/ finds runs of like items and cuts them into boards, and
//    layouts/search.ts ranks the layouts.
// 2. sorting.ts tells boards from commentary by the words round them, and evidence.ts keeps the doubts.
// 3. mark-boards.ts and mark-total.ts give the verdict, and findings.ts words it.
//
// tests/support/printers.js makes up outputs with one fault or none. None may get the opposite verdict.
import type { Assignment } from './assignment.ts';
import { without } from './layouts/layout.ts';
import { layoutsIn } from './layouts/search.ts';
import { markBoards } from './mark-boards.ts';
import { markTotal } from './mark-total.ts';
import { Output } from './output.ts';
import type { Report } from './report.ts';
import { figuresIn } from './totals.ts';

/** Refuses a text that is neither right nor wrong beyond doubt. */
export async function reportOn(assignment: Assignment, written: string): Promise<Report> {
  const output = new Output(written);
  if (assignment.task !== 'count') return markBoards(assignment, output);
  // The numbers in boards are no totals. The board of size 1 is written as its total is.
  const layouts = assignment.problem.size > 1 ? layoutsIn(output.text, assignment.wanted) : [];
  const solutions = layouts.flatMap(({ proofs }) => [...proofs]);
  return markTotal(assignment, figuresIn(without(output.text, solutions)));
}
