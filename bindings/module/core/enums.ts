// The core's enums cross as objects, and users know them by name.
import type { MainModule } from 'emscripten:glue';
import type { Line, Order, Rules, Symmetries } from '../api/board.ts';
import type { Difficulty, Grade, Hint, Style } from '../api/puzzle.ts';
import type { Algorithm, Outcome, Step, StepsOptions } from '../api/search.ts';

type Enum = Record<string, { value: number }>;

/** A hyphen crosses as an underscore, as Emscripten's types need identifiers. */
type Hyphenated<Key> = Key extends `${infer Head}_${infer Tail}`
  ? `${Head}-${Hyphenated<Tail>}`
  : Key;

export type NameIn<Members> = Hyphenated<keyof Members & string>;
type MemberOf<Members> = Members[keyof Members];

const known = new WeakMap<Enum, readonly string[]>();

/** Each name at its number, which is how a packed array has it. */
export function namesOf<Members extends Enum>(members: Members): readonly NameIn<Members>[] {
  if (!known.has(members)) {
    const names: string[] = [];
    // Embind keeps some fields of its own beside the members.
    for (const [key, member] of Object.entries(members)) {
      if (typeof member?.value === 'number') names[member.value] = key.replaceAll('_', '-');
    }
    known.set(members, Object.freeze(names));
  }
  return known.get(members) as readonly NameIn<Members>[];
}

export const nameOf = <Members extends Enum>(
  members: Members,
  member: MemberOf<Members>,
): NameIn<Members> => namesOf(members)[member.value] as NameIn<Members>;

export const memberOf = <Members extends Enum>(
  members: Members,
  name: NameIn<Members>,
): MemberOf<Members> => members[name.replaceAll('-', '_')] as MemberOf<Members>;

/** The names that only one side has. */
type Unmatched<Public, Core extends keyof MainModule> =
  Exclude<Public, NameIn<MainModule[Core]>> | Exclude<NameIn<MainModule[Core]>, Public>;
type None<Names extends never> = Names;

/** The public types are written by hand, for their comments. This holds them to the core's. */
export type Agreement = None<
  | Unmatched<Rules, 'Rules'>
  | Unmatched<Order, 'Order'>
  | Unmatched<Line, 'Line'>
  | Unmatched<keyof Symmetries, 'Symmetry'>
  | Unmatched<Difficulty, 'Difficulty'>
  | Unmatched<Grade, 'Grade'>
  | Unmatched<Style, 'Style'>
  | Unmatched<Hint['rule'], 'HintRule'>
  | Unmatched<Algorithm, 'Algorithm'>
  | Unmatched<Required<StepsOptions>['until'], 'Until'>
  | Unmatched<Step['type'], 'StepType'>
  | Unmatched<Outcome, 'Outcome'>
>;
