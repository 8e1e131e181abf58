// A Board may carry its caller's own fields, such as an `id`. One that seems meant for us is
// refused, since ignoring it would give a confident answer about another board.
import { isRecord, refuse } from './values.ts';

const OPTIONAL_FIELDS = ['queens', 'blocked', 'rules', 'regions'];
const FIELDS = ['size', ...OPTIONAL_FIELDS];

/** What the boards that the module hands out have besides. */
const OUR_EXTRAS = [
  'reading',
  'solution',
  'difficulty',
  'seed',
  'style',
  'motif',
  'marks',
  'colours',
];

/** What would change a call's answer, had it been put in the second argument. */
const SECOND_ARGUMENT: Record<string, string[] | undefined> = {
  count: ['unique', 'shard', 'resume'],
  solutions: ['unique', 'order'],
  steps: ['algorithm', 'order', 'until'],
  solve: ['otherThan'],
  hint: ['crosses'],
};

/** Whether one letter added, dropped, changed or swapped with the next is all the difference. */
function isOneSlipFrom(a: string, b: string): boolean {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const [x, y] = [a.slice(same), b.slice(same)];
  const isSwap = x[0] === y[1] && x[1] === y[0] && x.slice(2) === y.slice(2);
  return x.slice(1) === y.slice(1) || x.slice(1) === y || x === y.slice(1) || isSwap;
}

function seemsOurs(key: string, value: unknown): boolean {
  const name = key.toLowerCase().replace(/[^a-z]/g, '');
  // With another first letter, it is another word: `locked`.
  const isSlip = (field: string): boolean => name[0] === field[0] && isOneSlipFrom(name, field);
  if (name === 'size' || /^(blocks?|rules?set)$/.test(name) || OPTIONAL_FIELDS.some(isSlip)) {
    return true;
  }
  const holdsSquares = Array.isArray(value) && isRecord(value[0]) && 'row' in value[0];
  return holdsSquares && /^(given|hole|wall|obstacle|forbidden)|^(queen|block)/.test(name);
}

export function checkFields(board: Record<string, unknown>, call: string): void {
  for (const key of Object.keys(board)) {
    if (FIELDS.includes(key) || OUR_EXTRAS.includes(key)) continue;
    if (SECOND_ARGUMENT[call]?.includes(key)) {
      refuse(`A board has no field '${key}'. It belongs in the second argument of ${call}.`);
    }
    // A text has no caller whose fields they could be.
    if (call === 'parse' || seemsOurs(key, board[key])) {
      refuse(
        `A board has no field '${key}'. It accepts 'size', 'queens', 'blocked', 'rules' and 'regions'.`,
      );
    }
  }
}
