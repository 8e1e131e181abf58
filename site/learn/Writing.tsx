import type { JSX } from 'preact';
import { BACKTRACKING, WITH_BIT_MASKS, WITH_SETS } from '../listings/index.ts';
import { Listing } from '../listings/Listing.tsx';
import { linkTo } from '../shell/address.ts';
import { Masks } from './Masks.tsx';

export function Writing(): JSX.Element {
  return (
    <>
      <p>Three programs make the same search. They differ in how they check a square.</p>
      <h3>Look at each earlier queen</h3>
      <p>Two queens share a diagonal when they are as many columns apart as rows.</p>
      <Listing program={BACKTRACKING} label="The program that checks earlier queens" />
      <h3>Keep sets of the lines in use</h3>
      <p>
        Every diagonal has a number, so a check takes three look-ups, however many queens there are.
      </p>
      <Listing program={WITH_SETS} label="The program with sets" />
      <h3>Keep the sets in bits</h3>
      <p>With a bit for each square of the row, one operation finds all of its safe squares.</p>
      <Listing program={WITH_BIT_MASKS} label="The program with bit masks" />
      <Masks />
      <h3>Check my answer</h3>
      <p>
        Now write your own. In <a href={linkTo('code')}>Code</a>, a program in Python or JavaScript
        is run and judged. For any other language, paste what it prints into{' '}
        <a href={linkTo('code', { tab: 'check' })}>Check my answer</a>.
      </p>
    </>
  );
}
