import type { Params } from '../shell/address.ts';
import { engine } from '../shell/engine.ts';
import { boardParams, ParamReader } from '../shell/params.ts';
import { type Filter, LARGEST_SIZE } from './catalogue.ts';

/** Everything that the address holds. */
export interface Choices extends Filter {
  size: number;
  /** The index of the solution shown large. By default it is the first in the gallery. */
  chosen: number | undefined;
}

export const NO_SQUARES = {
  through: [],
  avoiding: [],
  match: 'all',
  chosen: undefined,
} satisfies Partial<Choices>;

export function readChoices(params: URLSearchParams): Choices {
  const reader = new ParamReader(params);
  const { size, queens, blocked } = reader.board(LARGEST_SIZE);
  const number = reader.number('solution', 1, Number(engine.published(size)?.total), 0);
  return {
    size,
    through: queens,
    avoiding: blocked,
    match: reader.word('match', ['all', 'any']),
    isUniqueOnly: reader.word('kind', ['all', 'unique']) === 'unique',
    chosen: number > 0 ? number - 1 : undefined,
  };
}

export function choicesParams({
  size,
  through,
  avoiding,
  match,
  isUniqueOnly,
  chosen,
}: Choices): Params {
  return {
    ...boardParams({ size, queens: through, blocked: avoiding }),
    match: match === 'any' ? match : undefined,
    kind: isUniqueOnly ? 'unique' : undefined,
    solution: chosen === undefined ? undefined : chosen + 1,
  };
}
