import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { QueenIcon } from '../widgets/board/Queen.tsx';
import { clockText } from './sentences.ts';
import { type Table, timer } from './table.ts';

function Clock({ table }: { table: Table }): JSX.Element {
  const [, setSecond] = useState(0);
  useEffect(() => {
    const ticking = setInterval(() => setSecond(Math.floor(table.milliseconds / 1000)), 250);
    return () => clearInterval(ticking);
  }, [table]);
  return (
    <span role="timer" aria-label="Time">
      {clockText(table.milliseconds)}
    </span>
  );
}

export function Heading({ table }: { table: Table }): JSX.Element {
  const { size, queens } = table.standing.value;
  return (
    <div class="heading">
      <h1>Place {size} queens</h1>
      <p class="tally">
        <span class="count">
          <QueenIcon />
          <span class="visually-hidden">Queens placed: </span>
          {queens.length}/{size}
        </span>
        {timer.value === 'on' && <Clock table={table} />}
      </p>
      <p class="rule">No two may share a row, column or diagonal.</p>
    </div>
  );
}
