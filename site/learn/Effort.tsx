import type { Queens } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { grouped } from '../../bindings/teaching/index.ts';
import { range } from '../ui/numbers.ts';
import { inSlices } from '../ui/slices.ts';
import { useAnswer } from '../ui/useAnswer.ts';
import { useEngine } from '../widgets/engine.ts';
import { SizeSlider } from './Figure.tsx';

/** A search is run for some seconds at most. */
const MOST_STEPS = 1e9;
const TURN_MS = 4;

interface Amount {
  value: bigint;
  isPartial?: boolean;
}

interface Placements {
  first: Amount;
  all: Amount;
}

function* countPlacements(engine: Queens, size: number): Generator<Placements, Placements> {
  const none = { value: 0n, isPartial: true };
  const placements: Placements = { first: none, all: none };
  for (const until of ['first', 'all'] as const) {
    const trace = engine.steps(size, { until });
    while (placements[until].isPartial && trace.state.index < MOST_STEPS) {
      const { counts, outcome } = trace.seek(MOST_STEPS, { timeout: TURN_MS });
      placements[until] = { value: BigInt(counts.place), isPartial: outcome === 'running' };
      if (until === 'first') placements.all = { ...placements.first, isPartial: true };
      yield { ...placements };
    }
  }
  return placements;
}

const product = (factors: number[]): bigint =>
  factors.reduce((total, factor) => total * BigInt(factor), 1n);

function Figures({ value, isPartial }: Amount): JSX.Element {
  const digits = String(value);
  if (digits.length <= 18) return <>{`${isPartial ? 'over ' : ''}${grouped(value)}`}</>;
  const [mantissa, exponent] = Number(value).toExponential(1).split('e+');
  return (
    <>
      {mantissa} × 10<sup>{exponent}</sup>
    </>
  );
}

export function Effort(): JSX.Element {
  const engine = useEngine();
  const [size, setSize] = useState(8);
  const placements = useAnswer<number, Placements>(size, (_, stop, show) =>
    inSlices(countPlacements(engine, size), stop, show),
  );

  const permutations = product(range(1, size));
  const anySquares = product(range(size * size - size + 1, size * size)) / permutations;
  const bars: [string, Amount | undefined][] = [
    [`Any ${size} squares`, { value: anySquares }],
    ['One queen in each column', { value: BigInt(size) ** BigInt(size) }],
    ['One in each column and each row', { value: permutations }],
    ['Backtracking, to every solution', placements?.all],
    ['Backtracking, to the first', placements?.first],
  ];
  const width = (value: bigint): string =>
    `${(100 * Math.log(Math.max(1, Number(value)))) / Math.log(Number(anySquares))}%`;
  return (
    <>
      <p>
        A program could check every way to put down the queens, but there are far too many. Each
        rule that it builds in, and so need not check, cuts the number. Backtracking cuts most, as
        it drops a board at its first clash, along with every way of finishing it.
      </p>
      <div class="figure wide stack">
        <SizeSlider size={size} onChange={setSize} />
        <dl class="bars">
          {bars.map(([name, amount = { value: 0n, isPartial: true }]) => (
            <div key={name} style={{ '--length': width(amount.value) }}>
              <dt>{name}</dt>
              <dd>
                <Figures {...amount} />
              </dd>
            </div>
          ))}
        </dl>
        <p class="note">
          Boards to check, or for backtracking, queens placed. The scale is logarithmic: a bar twice
          as long has twice the digits. The searches run here and now, for up to a billion steps.
        </p>
      </div>
    </>
  );
}
