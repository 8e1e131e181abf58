import type { Params } from '../../shell/address.ts';
import type { ParamReader } from '../../shell/params.ts';
import { emptyBoard, type SizedRules } from '../../widgets/board/boards.ts';
import { CHOOSABLE_RULES } from '../../widgets/board/rule-sets.ts';
import { largestCount } from './tasks.ts';

/** What the address of "Count by size" holds. */
export interface Choice {
  size: number;
  rules: SizedRules;
  kind: 'all' | 'unique';
}

/** Each is counted in about a second, and has solutions. */
const usualSize = (rules: SizedRules): number =>
  ({ classic: 18, torus: 17, superqueens: 16 })[rules];

export const largestUnder = (rules: SizedRules): number => largestCount(emptyBoard(1, rules));

export function readChoice(reader: ParamReader): Choice {
  const rules = reader.word('rules', CHOOSABLE_RULES);
  return {
    rules,
    size: reader.number('size', 1, largestUnder(rules), usualSize(rules)),
    kind: reader.word('kind', rules === 'classic' ? ['all', 'unique'] : ['all']),
  };
}

/** New rules bring their own size, and only the classic ones count turns and mirrors as one. */
export const underRules = (rules: SizedRules): Choice => ({
  rules,
  size: usualSize(rules),
  kind: 'all',
});

export const choiceParams = ({ size, rules, kind }: Choice): Params => ({
  tab: 'count',
  size,
  rules: rules === 'classic' ? undefined : rules,
  kind: kind === 'all' ? undefined : kind,
});
