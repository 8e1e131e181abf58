// Gathers pieces into stretches that one form can read, each with the words round it.
import { checkAmount, type Form, type Stretch } from './form.ts';
import type { Fragment } from './pieces.ts';
import { roleIn, saysMore, sizesIn } from './words.ts';

/** It has no form if the whole text has no position. */
export interface Claim extends Stretch {
  forms: Form[];
  /** The words above it and in it, and for the last claim of a text, below it. */
  words: Fragment[];
  /** The words that it begins after. */
  heading?: Fragment;
  hasBlocked?: boolean;
}

export const roleOf = ({ kind, text }: Fragment) => roleIn(text, kind === 'label');

/** Whether the words before a position leave it part of the same board as those above. */
function goesOn({ hasBlocked, heading }: Claim, words: Fragment[], { text }: Fragment): boolean {
  const last = words.at(-1);
  if (!last || (roleOf(last) === 'blocked' && !hasBlocked)) return true;
  if (last.text === heading?.text && /queens|init/i.test(last.text)) return false;
  const isOneSquare = /^\W*(?:[a-z]+\d+|\d+\D+\d+)\W*$/i.test(text.slice(0, 99));
  return words.every((some) => {
    if (some.kind === 'title') return roleOf(some) && !saysMore(some.text);
    if (some.kind === 'label' && !isOneSquare) return roleOf(some) && !/\d/.test(some.text);
    return sizesIn(some.text).length === 0;
  });
}

export function* claimsIn(text: string, pieces: Iterable<Fragment>): Generator<Claim> {
  let claim: Claim = { line: 1, text: '', forms: [], words: [] };
  let [words, copied]: [Fragment[], number] = [[], 0];
  const textUpTo = (end: number): string => claim.text + text.slice(copied, end);
  for (const piece of pieces) {
    if (piece.kind !== 'position') {
      checkAmount(piece.line, words.push(piece) + claim.words.length, 2e6, 'label');
      continue;
    }
    const shared = claim.forms.filter((form) => piece.forms.includes(form));
    if (shared[0] && goesOn(claim, words, piece)) claim.forms = shared;
    else {
      const finished = { ...claim, text: textUpTo((words[0] ?? piece).start) };
      if (words[0]?.kind === 'remark') finished.words.push(words.shift() as Fragment);
      if (claim.forms[0]) yield finished;
      const { line, start } = words.at(-1) ?? (claim.forms[0] ? piece : { line: 1, start: 0 });
      claim = { line, text: '', forms: piece.forms, words: [], heading: words.at(-1) };
      copied = start;
    }
    for (const some of words.splice(0)) {
      const blocks = roleOf(some) === 'blocked';
      const unblocks =
        claim.hasBlocked && (roleOf(some) || (some.kind === 'label' && saysMore(some.text)));
      claim.text = textUpTo(some.start) + (blocks ? '\f' : unblocks ? '\v' : '');
      claim.hasBlocked ||= blocks;
      claim.words.push(some);
      copied = Math.max(copied, some.start + some.text.length);
    }
  }
  claim.text = textUpTo(words[0]?.start ?? text.length);
  yield { ...claim, words: claim.words.concat(words) };
}
