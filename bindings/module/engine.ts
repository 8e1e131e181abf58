import type { Queens } from './api/queens.ts';
import { attacks } from './board/attacks.ts';
import { conflicts, isSolution } from './board/conflicts.ts';
import { construct } from './board/construct.ts';
import { boardOf, solutionOf } from './board/normal.ts';
import { canonical, symmetries } from './board/symmetry.ts';
import { compile } from './core/compile.ts';
import { type Core, instantiate } from './core/instance.ts';
import { RULES } from './core/packing.ts';
import { count } from './count/count.ts';
import { heat } from './count/heat.ts';
import { published } from './count/published.ts';
import type { Threads } from './count/threads.ts';
import { grade } from './puzzle/grade.ts';
import { hint } from './puzzle/hint.ts';
import { puzzle } from './puzzle/puzzle.ts';
import { solutions, solveNQueens } from './search/solutions.ts';
import { listAlgorithms, steps } from './search/trace.ts';
import { solve } from './solve/solve.ts';

/** The calls that neither read nor write text, nor mark it. The element has these alone. */
export type Engine = Omit<Queens, 'format' | 'parse' | 'parseAll' | 'mark'>;

export async function startEngine(threads: Threads): Promise<{ core: Core; engine: Engine }> {
  const module = await compile();
  const core = await instantiate(module);
  // Engines compile a function at its first call, and again once it is hot. Paying for both here
  // makes the caller's first small count instant.
  for (let round = 0; round < 4; round++) await count({ core, module, threads }, 8, undefined);
  const algorithms = listAlgorithms(core);
  const engine: Engine = {
    ruleSets: RULES,
    algorithms,
    solutions: (problem, options) => solutions(core, problem, options),
    solveNQueens: (n) => solveNQueens(core, n),
    steps: (problem, options) => steps(core, algorithms, problem, options),
    count: (problem, options) => count({ core, module, threads }, problem, options),
    heat: (problem, options) => heat(core, problem, options),
    published,
    solve: (problem, options) => solve(core, module, problem, options),
    construct: (n) => construct(core, n),
    symmetries: (solution) => symmetries(core, solution),
    canonical: (solution, options) => canonical(core, solution, options),
    boardOf: (value) => boardOf(core, value),
    solutionOf: (position) => solutionOf(core, position),
    attacks: (position, square) => attacks(core, position, square),
    conflicts: (position) => conflicts(core, position),
    isSolution: (position) => isSolution(core, position),
    puzzle: (options) => puzzle(core, options),
    hint: (board, marks, options) => hint(core, board, marks, options),
    grade: (board) => grade(core, board),
  };
  return { core, engine };
}
