// Imported here, the worker's script is bundled beside the glue, of which it holds a copy. Gzip then
// stores much of the two once.
import workerSource from 'embedded:worker';
import { format } from '../text/format.ts';
import { parse, parseAll } from '../text/parse.ts';
import type { Queens } from './api/queens.ts';
import { attacks, conflicts } from './board/attacks.ts';
import { boardOf, isSolution, solutionOf } from './board/normal.ts';
import { canonical, symmetries } from './board/symmetry.ts';
import { namesOf } from './core/enums.ts';
import { type Runtime, runtime } from './core/runtime.ts';
import { count } from './count/count.ts';
import { heat } from './count/heat.ts';
import { published } from './count/published.ts';
import type { Threads } from './count/threads.ts';
import { QueensError } from './errors.ts';
import { RULES } from './input/rules.ts';
import { isRecord } from './input/values.ts';
import { grade, hint } from './puzzle/hint.ts';
import { mark } from './puzzle/mark.ts';
import { motifsOf } from './puzzle/motifs.ts';
import { generate, puzzle } from './puzzle/puzzle.ts';
import { solutions, solveNQueens } from './search/solutions.ts';
import { listAlgorithms, steps } from './search/trace.ts';
import { construct, solve } from './solve/solve.ts';

async function start(shared: Runtime, threads: Threads): Promise<Queens> {
  const { core } = shared;
  const queens: Queens = {
    ruleSets: RULES,
    algorithms: listAlgorithms(core),
    styles: namesOf(core.Style),
    get motifs() {
      return motifsOf(core);
    },
    solutions: (problem, options) => solutions(core, problem, options),
    solveNQueens: (n) => solveNQueens(core, n),
    steps: (problem, options) => steps(core, problem, options),
    count: (problem, options) => count(shared, threads, problem, options),
    heat: (problem, options) => heat(shared, threads, problem, options),
    published,
    solve: (problem, options) => solve(shared, problem, options),
    construct: (n) => construct(core, n),
    symmetries: (solution) => symmetries(core, solution),
    canonical: (solution, options) => canonical(core, solution, options),
    boardOf: (value) => boardOf(core, value),
    solutionOf: (position) => solutionOf(core, position),
    attacks: (position, square) => attacks(core, position, square),
    conflicts: (position) => conflicts(core, position),
    isSolution: (position) => isSolution(core, position),
    format: (position, notation) => format(core, position, notation),
    parse: (text, options) => parse(queens.isSolution, text, options),
    parseAll: (text, options) => parseAll(queens.isSolution, text, options),
    puzzle: ((options) => puzzle(core, options)) as Queens['puzzle'],
    generate: ((options) => generate(core, options)) as Queens['generate'],
    hint: (board, marks, options) => hint(core, board, marks, options),
    grade: (board) => grade(core, board),
    mark: (problem, answers) => mark(core, problem, answers),
  };
  // Engines compile a function at its first call, and again once it is hot. Paying for both here
  // makes the caller's first small count instant.
  for (let round = 0; round < 4; round++) await queens.count(8);
  return Object.freeze(queens);
}

export function loaderFor(threadsFor: (workerSource: string) => Threads): () => Promise<Queens> {
  let loading: Promise<Queens> | undefined;
  return async (options?: unknown) => {
    const [option] = isRecord(options) ? Object.keys(options) : [];
    if (option !== undefined) {
      throw new QueensError('invalid-input', `load has no option '${option}'. It takes none.`);
    }
    const shared = await runtime();
    loading ??= start(shared, threadsFor(workerSource));
    return loading;
  };
}
