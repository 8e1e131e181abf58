import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CountsTable } from '../../counts/CountsTable.tsx';
import { GrowthChart } from '../../counts/GrowthChart.tsx';
import { Embed } from '../../embed/Embed.tsx';
import { asSearchOf } from '../../embed/snippets.ts';
import { ImportReport } from '../../importing/ImportForm.tsx';
import { BackupButtons } from '../../saved/BackupButtons.tsx';
import { KeepAdvice } from '../../saved/KeepAdvice.tsx';
import { linkTo, writeAddress } from '../../shell/address.ts';
import { CopyLink } from '../../shell/PublicAddress.tsx';
import { Segments, SizeSelect } from '../../ui/Fields.tsx';
import { emptyBoard } from '../../widgets/board/boards.ts';
import { RulesSelect } from '../../widgets/board/RulesSelect.tsx';
import { RULE_SETS } from '../../widgets/board/rule-sets.ts';
import type { TabProps } from '../arrivals.ts';
import { CountPanel } from './CountPanel.tsx';
import { type Choice, choiceParams, largestUnder, readChoice, underRules } from './choice.ts';
import { RacePanel } from './RacePanel.tsx';

const KINDS = [
  ['all', 'All'],
  ['unique', 'Unique'],
] as const;

export function CountsPage({ reader, importer }: TabProps): JSX.Element {
  const [choice, setChoice] = useState(() => readChoice(reader));
  const { size, rules, kind } = choice;
  const isClassic = rules === 'classic';
  function choose(changes: Partial<Choice>): void {
    setChoice({ ...choice, ...changes });
    writeAddress('lab', choiceParams({ ...choice, ...changes }), 'replace');
  }
  return (
    <div class="counts-page">
      <div class="stack">
        <section class="card stack" aria-labelledby="count-title">
          <div>
            <h2 id="count-title">Count the solutions</h2>
            <p class="note">
              On this device, with all of its cores.{' '}
              {isClassic
                ? 'Choose Unique to count turns and mirrors as one.'
                : RULE_SETS[rules].summary}
            </p>
          </div>
          <div class="cluster">
            <RulesSelect value={rules} onChange={(next) => choose(underRules(next))} />
            <SizeSelect
              value={size}
              least={1}
              most={largestUnder(rules)}
              onChange={(next) => choose({ size: next })}
            />
            {isClassic && (
              <Segments
                label="Solutions"
                value={kind}
                options={KINDS}
                onChange={(next) => choose({ kind: next })}
              />
            )}
          </div>
          <CountPanel board={emptyBoard(size, rules)} unique={kind === 'unique'} />
          <div class="cluster">
            <CopyLink label="Copy link" link={() => linkTo('lab', choiceParams(choice))} />
            {kind === 'all' && (
              <Embed offers={() => asSearchOf(emptyBoard(size, rules), { until: 'all' })} />
            )}
          </div>
        </section>
        {importer.state.value.phase !== 'idle' && <ImportReport importer={importer} size={size} />}
        {isClassic && <RacePanel />}
        <section class="card stack" aria-labelledby="keep-title">
          <div>
            <h2 id="keep-title">Your counts</h2>
            <p class="note">
              Finished and paused counts are saved in this browser. One file carries them, with your
              games and code, to another.
            </p>
          </div>
          <KeepAdvice />
          <BackupButtons />
        </section>
      </div>
      <section class="stack" aria-labelledby="growth-title">
        <h2 id="growth-title">How the counts grow</h2>
        {isClassic && <GrowthChart />}
        <CountsTable rules={rules} />
      </section>
    </div>
  );
}
