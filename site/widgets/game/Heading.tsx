import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Icon } from '../../ui/Icon.tsx';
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
    <span class="count" role="timer" aria-label="Time">
      {table.isReading.value && !table.isSolved.value && <Icon name="pause" />}
      {clockText(table.milliseconds)}
    </span>
  );
}

interface HeadingProps {
  table: Table;
  /** In place of the plain title. */
  children?: ComponentChildren;
}

export function Heading({ table, children }: HeadingProps): JSX.Element {
  const { size, queens } = table.standing.value;
  return (
    <div class="heading">
      {children ?? <p class="title">Place {size} queens</p>}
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
