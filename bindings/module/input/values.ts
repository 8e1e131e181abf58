import { QueensError, type QueensErrorDetails } from '../errors.ts';

// Not Intl, whose first use would add about 14 ms to loading the module.
export const withCommas = (value: number): string => String(value).replace(/\B(?=(\d{3})+$)/g, ',');

export const counted = (count: number, noun: string): string =>
  `${withCommas(count)} ${noun}${count === 1 ? '' : 's'}`;

/** A short, exact description of any value, for a message. */
export function describe(value: unknown): string {
  if (typeof value === 'string') {
    return `the text ${JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value)}`;
  }
  if (typeof value === 'bigint') return `the bigint ${value}n`;
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) return 'an array';
  return `an object (${Object.prototype.toString.call(value).slice(8, -1)})`;
}

export function refuse(message: string, details?: QueensErrorDetails): never {
  throw new QueensError('invalid-input', message, details);
}

/** `name` is an option, unless it is a phrase such as "The number of steps". */
function refuseValue(value: unknown, name: string, expected: string, limit?: number): never {
  const option = name.includes(' ') ? undefined : name;
  return refuse(`${name} must be ${expected}, not ${describe(value)}.`, { option, limit });
}

export function listed(words: readonly (string | number)[], conjunction: 'and' | 'or'): string {
  const quoted = words.map((word) => (typeof word === 'string' ? `'${word}'` : word));
  const last = quoted.pop();
  return quoted.length > 0 ? `${quoted.join(', ')} ${conjunction} ${last}` : `${last}`;
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  Object.prototype.toString.call(value) === '[object Object]';

export const isWholeBetween = (value: unknown, least: number, most: number): value is number =>
  Number.isInteger(value) && (value as number) >= least && (value as number) <= most;

export function wholeNumber(value: unknown, name: string, least: number, most = Infinity): number {
  if (isWholeBetween(value, least, most)) return value;
  if (most === Infinity) return refuseValue(value, name, `a whole number of ${least} or more`);
  return refuseValue(value, name, `a whole number from ${least} to ${withCommas(most)}`, most);
}

export function oneOf<Name extends string>(
  value: unknown,
  name: string,
  accepted: readonly Name[],
): Name {
  if (accepted.includes(value as Name)) return value as Name;
  return refuseValue(value, name, listed(accepted, 'or'));
}

/** An option whose first accepted value is its default. */
export const choice = <Name extends string>(
  value: unknown,
  name: string,
  accepted: readonly Name[],
): Name => oneOf(value === undefined ? accepted[0] : value, name, accepted);

export function flag(value: unknown, name: string): boolean {
  if (value === undefined || typeof value === 'boolean') return value === true;
  return refuseValue(value, name, 'true or false');
}

export const seedOf = (value: unknown): number =>
  value === undefined ? 0 : wholeNumber(value, 'seed', 0, 2 ** 32 - 1);

export function optionsOf<Key extends string>(
  value: unknown,
  owner: string,
  accepted: readonly Key[],
): Partial<Record<Key, unknown>> {
  if (value === undefined) return {};
  if (!isRecord(value))
    refuse(`The options of ${owner} must be an object, not ${describe(value)}.`);
  const unknown = Object.keys(value).find((key) => !accepted.includes(key as Key));
  if (unknown !== undefined) {
    refuse(`${owner} has no option '${unknown}'. It accepts ${listed(accepted, 'and')}.`, {
      option: unknown,
    });
  }
  return value as Partial<Record<Key, unknown>>;
}

export function signalOf(value: unknown): AbortSignal | undefined {
  // Not `instanceof`, which fails for a signal from another frame.
  if (value === undefined || typeof (value as AbortSignal | null)?.throwIfAborted === 'function') {
    return value as AbortSignal | undefined;
  }
  return refuseValue(value, 'signal', 'an AbortSignal');
}
