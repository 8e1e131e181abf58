import type { JSX } from 'preact';
import { Icon } from '../ui/Icon.tsx';
import { grouped, range } from '../ui/numbers.ts';
import { type KnownCount, knownCount, LARGEST_PUBLISHED, useLiveCounts } from './known.ts';
import './counts.css';

function Cell({ count }: { count: KnownCount }): JSX.Element {
  return (
    <td class={count.isComputed ? 'computed' : 'published'}>
      {grouped(count.value)
        .split(/(?<=,)/)
        .flatMap((group, index) => [index === 3 && <wbr />, group])}
      <span class="source">{count.isComputed && <Icon name="check" />}</span>
      <span class="visually-hidden">{count.isComputed ? ' computed here' : ' published'}</span>
    </td>
  );
}

export function CountsTable(): JSX.Element {
  useLiveCounts();
  return (
    <table class="counts-table">
      <caption class="note">
        <Icon name="check" /> Computed on this device. The others are published (OEIS A000170 and
        A002562).
      </caption>
      <thead>
        <tr>
          <th scope="col">Size</th>
          <th scope="col">Solutions</th>
          <th scope="col">Unique</th>
        </tr>
      </thead>
      <tbody>
        {range(1, LARGEST_PUBLISHED).map((size) => (
          <tr key={size}>
            <th scope="row">{size}</th>
            <Cell count={knownCount(size, 'total')} />
            <Cell count={knownCount(size, 'unique')} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}
