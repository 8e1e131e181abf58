import type { Algorithm, Queens } from 'nqueens-wasm';
import type { ComponentChildren, JSX } from 'preact';
import { Segments, Select, SizeSelect } from '../../ui/Fields.tsx';
import { cleared, isEmptyBoard, resized, rulesOf, withRules } from '../board/boards.ts';
import { RulesSelect } from '../board/RulesSelect.tsx';
import { CHOOSABLE_RULES, RULE_NAMES, RULE_SETS } from '../board/words.ts';
import { largestSize, methodsOf } from './methods.ts';
import { NumberForm } from './NumberForm.tsx';
import type { Player } from './player.ts';
import { LARGEST_SEED } from './settings.ts';

const methodOptions = (engine: Queens): [Algorithm, string][] =>
  methodsOf(engine).map(({ name, card }) => [name, card.title]);

/** Regions fit one size, so a board that has them offers letters in place of sizes. */
function BoardOptions({ player }: { player: Player }): JSX.Element {
  const { engine, settings, letters } = player;
  const { board } = settings;
  return (
    <>
      {board.regions ? (
        <Segments
          label="Letters"
          value={letters.value}
          options={[
            ['off', 'Off'],
            ['on', 'On'],
          ]}
          onChange={(chosen) => {
            letters.value = chosen;
          }}
        />
      ) : (
        <SizeSelect
          value={board.size}
          least={1}
          most={largestSize(engine, settings)}
          onChange={(size) => player.change({ board: resized(board, size) })}
        />
      )}
      <RulesSelect
        value={rulesOf(board)}
        options={board.regions ? RULE_NAMES : CHOOSABLE_RULES}
        onChange={(rules) =>
          rules === 'regions' || player.change({ board: withRules(board, rules) })
        }
      />
    </>
  );
}

export function Options({ player }: { player: Player }): JSX.Element {
  const { engine, settings, methods } = player;
  const { board, seed } = settings;
  const rules = rulesOf(board);
  return (
    <div class="cluster options">
      <BoardOptions player={player} />
      <Select
        label="Method"
        value={settings.algorithm}
        options={methodOptions(engine)}
        onChange={(algorithm) => player.change({ algorithm })}
      />
      <Segments
        label="Direction"
        value={settings.order}
        options={[
          ['rows', 'Row by row'],
          ['columns', 'Column by column'],
        ]}
        onChange={(order) => player.change({ order })}
      />
      {methods.some(({ isLocal }) => !isLocal) && (
        <Segments
          label="Look for"
          value={settings.until}
          options={[
            ['first', 'First solution'],
            ['all', 'All solutions'],
          ]}
          onChange={(until) => player.change({ until })}
        />
      )}
      {methods.some(({ isLocal }) => isLocal) && (
        <button
          type="button"
          onClick={() => player.change({ seed: (seed + 1) % (LARGEST_SEED + 1) })}
        >
          Another start
        </button>
      )}
      {!isEmptyBoard(board) && (
        <button type="button" onClick={() => player.change({ board: cleared(board) })}>
          Clear the board
        </button>
      )}
      {rules !== 'classic' && <p class="note rules-summary">{RULE_SETS[rules].summary}</p>}
    </div>
  );
}

export function RivalSelect({ player }: { player: Player }): JSX.Element {
  return (
    <Select<Algorithm | 'none'>
      label="Compare with"
      value={player.settings.rival ?? 'none'}
      options={[['none', 'None'], ...methodOptions(player.engine)]}
      onChange={(name) => player.change({ rival: name === 'none' ? undefined : name })}
    />
  );
}

export function MoreOptions({
  player,
  link,
}: {
  player: Player;
  link: ComponentChildren;
}): JSX.Element {
  const { seed } = player.settings;
  return (
    <details>
      <summary>Step number{link && ', link'} and square names</summary>
      <div class="cluster more-options">
        <NumberForm label="Step number" action="Go" onSubmit={(step) => player.goToStep(step)} />
        {player.methods.some(({ isLocal }) => isLocal) && (
          <NumberForm
            key={seed}
            label="Seed"
            action="Use"
            initial={seed}
            most={LARGEST_SEED}
            onSubmit={(chosen) => player.change({ seed: chosen })}
          />
        )}
        <Segments
          label="Name squares"
          value={player.naming.value}
          options={[
            ['chess', 'As in chess'],
            ['index', '(row, column) from 0'],
          ]}
          onChange={(chosen) => {
            player.naming.value = chosen;
          }}
        />
        {link}
      </div>
    </details>
  );
}
