import type { JSX } from 'preact';
import { linkTo } from '../../shell/address.ts';
import { boardParams } from '../../shell/params.ts';
import { EXAMPLES } from './example-boards.ts';

export const Examples = (): JSX.Element => (
  <nav class="note lab-examples" aria-label="Examples">
    Try:
    {EXAMPLES.map(({ title, board }) => (
      <a key={title} href={linkTo('lab', boardParams(board))}>
        {title}
      </a>
    ))}
  </nav>
);
