import type { Language } from './job.ts';
import type { List, Mapping, Value } from './value.ts';

const PYTHON_WORDS: Record<string, string> = { null: 'None', true: 'True', false: 'False' };

function bracketsOf(value: List | Mapping): [string, string] {
  const { kind, type } = value;
  if (type === 'tuple') return ['(', 'items' in value && value.items.length === 1 ? ',)' : ')'];
  if (['list', 'Array'].includes(type)) return ['[', ']'];
  if (type === 'set' && 'items' in value && value.items.length === 0) return ['set(', ')'];
  if (['set', 'dict', 'Object'].includes(type)) return ['{', '}'];
  return kind === 'table' || type === 'Set' ? [`${type} {`, '}'] : [`${type} [`, ']'];
}

/** A value on one line, much as its language writes it. */
export function textOf(value: Value, language: Language): string {
  if (typeof value === 'string') return `'${JSON.stringify(value).slice(1, -1)}'`;
  if (value === null || typeof value !== 'object') {
    return (language === 'python' && PYTHON_WORDS[`${value}`]) || `${value}`;
  }
  if (value.kind === 'other') return value.text;
  const inner = (part: Value): string => textOf(part, language);
  const hasBareKeys = !/dict$|^(Map|Counter)$/i.test(value.type);
  const parts =
    value.kind === 'list'
      ? value.items.map(inner)
      : value.entries.map(
          ([key, item]) =>
            `${hasBareKeys && typeof key === 'string' ? key : inner(key)}: ${inner(item)}`,
        );
  const [open, close] = bracketsOf(value);
  return open + [...parts, ...(value.isCut ? ['…'] : [])].join(', ') + close;
}
