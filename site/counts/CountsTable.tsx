import { limits } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { grouped } from '../../bindings/teaching/index.ts';
import { Icon } from '../ui/Icon.tsx';
import { range } from '../ui/numbers.ts';
import { emptyBoard, type SizedRules } from '../widgets/board/boards.ts';
import { useEngine } from '../widgets/engine.ts';
import { type KnownCount, knownCount, useLiveCounts } from './known.ts';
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

/** Only the classic rules have published counts, and unique ones. */
export function CountsTable({ rules = 'classic' }: { rules?: SizedRules }): JSX.Element {
  const engine = useEngine();
  useLiveCounts(engine, rules);
  const isClassic = rules === 'classic';
  const countsOf = (size: number): KnownCount[] =>
    (isClassic ? [false, true] : [false]).flatMap(
      (unique) => knownCount(engine, { board: emptyBoard(size, rules), unique }) ?? [],
    );
  return (
    <table class="counts-table">
      <caption class="note">
        <Icon name="check" /> Computed here, or in a file that you imported.{' '}
        {isClassic
          ? 'The others are published (OEIS A000170 and A002562).'
          : 'Count a larger size to add it.'}
      </caption>
      <thead>
        <tr>
          <th scope="col">Size</th>
          <th scope="col">Solutions</th>
          {isClassic && <th scope="col">Unique</th>}
        </tr>
      </thead>
      <tbody>
        {range(1, limits.rules).map((size) => {
          const counts = countsOf(size);
          return (
            counts.length > 0 && (
              <tr key={size}>
                <th scope="row">{size}</th>
                {counts.map((count, column) => (
                  <Cell key={column} count={count} />
                ))}
              </tr>
            )
          );
        })}
      </tbody>
    </table>
  );
}
