import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { rulesOf } from '../board/boards.ts';
import { QueenIcon } from '../board/Queen.tsx';
import { clockText, RULE_SENTENCES } from './sentences.ts';
import type { Table } from './table.ts';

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

interface HeadingProps {
  table: Table;
  /** Whether the game is what its page is about, and so has the page's main heading. */
  isMain: boolean;
}

export function Heading({ table, isMain }: HeadingProps): JSX.Element {
  const { size, queens } = table.standing.value;
  const Title = isMain ? 'h1' : 'p';
  return (
    <div class="heading">
      <Title class="title">Place {size} queens</Title>
      <p class="tally">
        <span class="count">
          <QueenIcon />
          <span class="visually-hidden">Queens placed: </span>
          {queens.length}/{size}
        </span>
        {table.settings.timer.value === 'on' && <Clock table={table} />}
      </p>
      <p class="rule">{RULE_SENTENCES[rulesOf(table.board)]}</p>
    </div>
  );
}
