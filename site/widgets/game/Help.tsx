import type { ComponentChildren, JSX } from 'preact';
import { isFreePlay } from './record.ts';
import type { Setting } from './settings.ts';
import type { Table } from './table.ts';

function Switch({ label, setting }: { label: string; setting: Setting }): JSX.Element {
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={setting.value === 'on'}
        onChange={(event) => {
          setting.value = event.currentTarget.checked ? 'on' : 'off';
        }}
      />
      {label}
    </label>
  );
}

function solutionLabel({ grade, game }: Table): string {
  if (grade !== 'several') return 'Show the solution';
  return isFreePlay(game.value) ? 'Show a solution' : 'Show where two solutions differ';
}

interface QuestionsProps {
  table: Table;
  /** A question has been asked, whose answer is on the board or in the sentence. */
  onAsk(): void;
  /** More links, after the game's own. */
  children?: ComponentChildren;
}

export function Questions({ table, onAsk, children }: QuestionsProps): JSX.Element {
  const { coach } = table;
  const asking = (question: () => unknown) => (): void => {
    question();
    onAsk();
  };
  return (
    <div class="questions">
      {!table.isSolved.value && (
        <>
          <button type="button" class="link" onClick={asking(() => coach.check())}>
            Can this still be finished?
          </button>
          <button type="button" class="link" onClick={asking(() => coach.showSolution())}>
            {solutionLabel(table)}
          </button>
        </>
      )}
      {children}
    </div>
  );
}

export function Switches({ table }: { table: Table }): JSX.Element {
  const { settings } = table;
  return (
    <div class="switches">
      {table.board.regions ? (
        <>
          <Switch label="Automatic crosses" setting={settings.crosses} />
          <Switch label="Letters on regions" setting={settings.letters} />
          <Switch label="One tap for a queen" setting={settings.queens} />
        </>
      ) : (
        <Switch label="Shade attacked squares" setting={settings.shading} />
      )}
      <Switch label="Timer" setting={settings.timer} />
    </div>
  );
}
