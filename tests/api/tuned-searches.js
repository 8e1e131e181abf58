// Local searches with any of their options, on boards under any rules.
import fc from 'fast-check';
import { isSame } from '../support/reference.js';
import { boardsUnder, RULE_SETS, squaresOf } from '../support/rules.js';

const attempts = fc.integer({ min: 1, max: 3 });
const TUNINGS = {
  'min-conflicts': { attempts },
  'hill-climbing': { attempts, sideways: fc.nat(4) },
  annealing: {
    attempts,
    temperature: fc.constantFrom(1e-9, 0.05, 0.6, 3, 1e6),
    cooling: fc.constantFrom(1e-9, 0.5, 0.97, 0.9999),
  },
  genetic: {
    attempts,
    population: fc.integer({ min: 2, max: 7 }),
    mutation: fc.constantFrom(0, 0.3, 1),
  },
};

/** A queen in each line that has no given one. She may be within a given queen's reach. */
function startsOn({ size, queens, blocked }, order) {
  const line = order === 'rows' ? 'row' : 'col';
  const open = squaresOf(size).filter((it) => !blocked.some((other) => isSame(it, other)));
  const choices = Array.from({ length: size }, (_, number) => number)
    .filter((number) => !queens.some((queen) => queen[line] === number))
    .map((number) => open.filter((square) => square[line] === number));
  if (choices.some((squares) => squares.length === 0)) return fc.constant(undefined);
  return fc
    .tuple(fc.subarray(queens), ...choices.map((squares) => fc.constantFrom(...squares)))
    .map(([listed, ...own]) => ({ size, queens: [...own, ...listed] }));
}

/** Each is `{board, options}`. */
export const tunedSearches = (algorithm) =>
  fc
    .tuple(
      fc.constantFrom(...RULE_SETS).chain((rules) => boardsUnder(rules, 9, 1)),
      fc.constantFrom('rows', 'columns'),
    )
    .chain(([board, order]) =>
      fc.record({
        board: fc.constant(board),
        options: fc.record(
          {
            algorithm: fc.constant(algorithm),
            order: fc.constant(order),
            seed: fc.nat(),
            ...TUNINGS[algorithm],
            ...(algorithm !== 'genetic' && { start: startsOn(board, order) }),
          },
          { noNullPrototype: true },
        ),
      }),
    );
