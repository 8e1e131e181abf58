import type { Rules } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { Select } from '../../ui/Fields.tsx';
import { CHOOSABLE_RULES, RULE_SETS } from './rule-sets.ts';

interface RulesSelectProps<Offered> {
  value: Offered;
  /** By default, those that any board can be given. */
  options?: readonly Offered[];
  onChange(rules: Offered): void;
}

export function RulesSelect<Offered extends Rules>(props: RulesSelectProps<Offered>): JSX.Element {
  const { value, options = CHOOSABLE_RULES as Offered[], onChange } = props;
  const titled = options.map((rules) => [rules, RULE_SETS[rules].title] as const);
  return <Select label="Rules" value={value} options={titled} onChange={onChange} />;
}
