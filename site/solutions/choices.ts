import { type Board, chessName, type NormalBoard, type Queens, type Square } from 'nqueens-wasm';
import { listed } from '../../bindings/teaching/index.ts';
import type { Params } from '../shell/address.ts';
import { LARGEST_LISTED } from '../shell/destinations.ts';
import { boardParams, ParamReader } from '../shell/params.ts';
import { range } from '../ui/numbers.ts';
import { emptyBoard, rulesOf, type SizedRules } from '../widgets/board/boards.ts';
import { CHOOSABLE_RULES } from '../widgets/board/rule-sets.ts';
import type { Filter } from './catalogue.ts';
import type { LookupResult } from './search.ts';

/** Everything that the address holds. */
export interface Choices extends Filter {
  size: number;
  rules: SizedRules;
  /** The index of the solution shown large. By default it is the first in the gallery. */
  chosen: number | undefined;
}

export const NO_SQUARES = {
  through: [],
  avoiding: [],
  match: 'all',
  chosen: undefined,
} satisfies Partial<Choices>;

export function readChoices(engine: Queens, params: URLSearchParams): Choices {
  const reader = new ParamReader(params);
  const board = reader.board({ most: LARGEST_LISTED, rules: CHOOSABLE_RULES });
  const rules = rulesOf(board) as SizedRules;
  const isClassic = rules === 'classic';
  const most = isClassic ? Number(engine.published(board.size)?.total) : Number.MAX_SAFE_INTEGER;
  const number = reader.number('solution', 1, most, 0);
  return {
    ...choicesOn(board),
    match: reader.word('match', ['all', 'any']),
    isUniqueOnly: reader.word('kind', isClassic ? ['all', 'unique'] : ['all']) === 'unique',
    chosen: number > 0 ? number - 1 : undefined,
  };
}

/** A board's queens and blocked squares are the filter. */
const choicesOn = (board: NormalBoard) => ({
  size: board.size,
  rules: rulesOf(board) as SizedRules,
  through: board.queens,
  avoiding: board.blocked,
});

/** Part of a solution becomes the filter, and a whole one is shown among all the others. */
export const choicesFinding = ({ board, solution }: LookupResult): Partial<Choices> => ({
  ...NO_SQUARES,
  ...choicesOn(board),
  ...(solution && { ...NO_SQUARES, isUniqueOnly: false }),
});

export const filterBoard = ({ size, rules, through, avoiding }: Choices): Board => ({
  ...emptyBoard(size, rules),
  queens: through,
  blocked: avoiding,
});

export const isFiltering = ({ through, avoiding }: Filter): boolean =>
  through.length + avoiding.length > 0;

/** Whether `filterBoard` says all that the squares do. No board can ask for any one of several. */
export const isOneBoard = ({ through, match }: Filter): boolean =>
  match === 'all' || through.length < 2;

export function filterSentence({ size, through, avoiding, match }: Choices): string {
  const names = (squares: Square[]): string =>
    listed(squares.map((square) => chessName(square, size)));
  const some = match === 'any' && through.length > 1 ? 'at least one of ' : '';
  const conditions = [
    through.length > 0 && `a queen on ${some}${names(through)}`,
    avoiding.length > 0 && `no queen on ${names(avoiding)}`,
  ];
  return `Only solutions with ${conditions.filter(Boolean).join(', and ')}.`;
}

/** Only the classic rules have unique solutions, and no two rule sets number theirs alike. */
export function changed(choices: Choices, changes: Partial<Choices>): Choices {
  const next = { ...choices, ...changes };
  return {
    ...next,
    isUniqueOnly: next.isUniqueOnly && next.rules === 'classic',
    chosen: next.rules === choices.rules ? next.chosen : undefined,
  };
}

export function choicesParams(choices: Choices): Params {
  const { match, isUniqueOnly, chosen } = choices;
  return {
    ...boardParams(filterBoard(choices)),
    match: match === 'any' ? match : undefined,
    kind: isUniqueOnly ? 'unique' : undefined,
    solution: chosen === undefined ? undefined : chosen + 1,
  };
}

/** The next size up that has a solution, or else the largest below. */
export async function nearestWithSolutions(
  engine: Queens,
  { size, rules }: Choices,
): Promise<number> {
  for (const other of [...range(size + 1, LARGEST_LISTED), ...range(1, size - 1).reverse()]) {
    if (await engine.solve(emptyBoard(other, rules))) return other;
  }
  return size;
}
