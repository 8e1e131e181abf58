import type { Algorithm, Queens } from 'nqueens-wasm';
import type { ComponentChildren, JSX } from 'preact';
import { Segments, Select, SizeSelect } from '../../ui/Fields.tsx';
import { IconButton } from '../../ui/Icon.tsx';
import { cleared, isEmptyBoard, resized, rulesOf, withRules } from '../board/boards.ts';
import { RulesSelect } from '../board/RulesSelect.tsx';
import { CHOOSABLE_RULES, RULE_NAMES } from '../board/rule-sets.ts';
import type { Chrome } from './layout.ts';
import { largestSize, methodsOf } from './methods.ts';
import { NumberForm } from './NumberForm.tsx';
import type { Player } from './player.ts';
import { LARGEST_SEED } from './settings.ts';

const methodOptions = (engine: Queens): [Algorithm, string][] =>
  methodsOf(engine).map(({ name, card }) => [name, card.title]);

interface FieldProps {
  player: Player;
}

function MethodField({ player }: FieldProps): JSX.Element {
  return (
    <Select
      label="Method"
      value={player.settings.algorithm}
      options={methodOptions(player.engine)}
      onChange={(algorithm) => player.change({ algorithm })}
    />
  );
}

/** Regions fit one size, so a board that has them offers letters in place of sizes. */
function SizeField({ player }: FieldProps): JSX.Element {
  const { engine, settings } = player;
  const { letters } = player.state;
  const { board } = settings;
  return board.regions ? (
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
  );
}

function OtherFields({ player }: FieldProps): JSX.Element {
  const { engine, settings, methods } = player;
  const { board, seed } = settings;
  return (
    <>
      <RulesSelect
        value={rulesOf(board)}
        options={board.regions ? RULE_NAMES : CHOOSABLE_RULES}
        onChange={(rules) =>
          rules === 'regions' || player.change({ board: withRules(board, rules) })
        }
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
      <Select<Algorithm | 'none'>
        label="Compare with"
        value={settings.rival ?? 'none'}
        options={[['none', 'None'], ...methodOptions(engine)]}
        onChange={(name) => player.change({ rival: name === 'none' ? undefined : name })}
      />
      {methods.some(({ isLocal }) => isLocal) && (
        <button
          type="button"
          onClick={() => player.change({ seed: (seed + 1) % (LARGEST_SEED + 1) })}
        >
          Another start
        </button>
      )}
      {!isEmptyBoard(board) && (
        <IconButton
          icon="bin"
          label="Clear the board"
          onClick={() => player.change({ board: cleared(board) })}
        />
      )}
    </>
  );
}

const FIELDS = [MethodField, SizeField, OtherFields];
const FIELD_COUNTS: Record<Chrome['fields'], number> = { method: 1, some: 2, all: FIELDS.length };

/** The header has as many as fit, and the settings have the rest. */
export function Options({
  player,
  upTo = 'all',
  after,
}: FieldProps & { upTo?: Chrome['fields']; after?: Chrome['fields'] }): JSX.Element {
  // Regions' switch makes no sense without its label, which a slim header hides.
  const countOf = (fields: Chrome['fields']): number =>
    fields === 'some' && player.settings.board.regions ? 1 : FIELD_COUNTS[fields];
  return (
    <div class="cluster options">
      {FIELDS.slice(after ? countOf(after) : 0, countOf(upTo)).map((Field) => (
        <Field key={Field} player={player} />
      ))}
    </div>
  );
}

interface MoreOptionsProps extends FieldProps {
  /** A number has been typed and taken. */
  onDone(): void;
  children: ComponentChildren;
}

export function MoreOptions({ player, onDone, children }: MoreOptionsProps): JSX.Element {
  const { seed } = player.settings;
  return (
    <div class="cluster options">
      {children}
      <NumberForm
        label="Step number"
        action="Go"
        onSubmit={(step) => {
          player.goToStep(step);
          onDone();
        }}
      />
      {player.methods.some(({ isLocal }) => isLocal) && (
        <NumberForm
          key={seed}
          label="Seed"
          action="Use"
          initial={seed}
          most={LARGEST_SEED}
          onSubmit={(chosen) => {
            player.change({ seed: chosen });
            onDone();
          }}
        />
      )}
      <Segments
        label="Name squares"
        value={player.state.naming.value}
        options={[
          ['chess', 'As in chess'],
          ['index', '(row, column) from 0'],
        ]}
        onChange={(chosen) => {
          player.state.naming.value = chosen;
        }}
      />
    </div>
  );
}
