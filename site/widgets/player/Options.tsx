import type { Algorithm, Queens } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { Segments, Select, SizeSelect } from '../../ui/Fields.tsx';
import { IconButton } from '../../ui/Icon.tsx';
import { cleared, isEmptyBoard, resized, rulesOf, withRules } from '../board/boards.ts';
import { RulesSelect } from '../board/RulesSelect.tsx';
import { CHOOSABLE_RULES, RULE_NAMES } from '../board/rule-sets.ts';
import { KnobFields } from './KnobFields.tsx';
import { largestSize, methodsOf } from './methods.ts';
import { NumberForm } from './NumberForm.tsx';
import { StrideSelect } from './Pace.tsx';
import type { Player } from './player.ts';
import { LARGEST_SEED } from './settings.ts';

const methodOptions = (engine: Queens): [Algorithm, string][] =>
  methodsOf(engine).map(({ name, card }) => [name, card.title]);

interface FieldProps {
  player: Player;
}

export function MethodField({ player }: FieldProps): JSX.Element {
  return (
    <Select
      label="Method"
      value={player.settings.algorithm}
      options={methodOptions(player.engine)}
      onChange={(algorithm) => player.change({ algorithm })}
    />
  );
}

/** Regions fit one size, so a board that has them has no choice. */
export function SizeField({ player }: FieldProps): JSX.Element | null {
  const { engine, settings } = player;
  const { board } = settings;
  return board.regions ? null : (
    <SizeSelect
      value={board.size}
      least={1}
      most={largestSize(engine, settings)}
      onChange={(size) => player.change({ board: resized(board, size) })}
    />
  );
}

/** What is searched, besides the method and the size. */
export function SearchFields({ player }: FieldProps): JSX.Element {
  const { engine, settings, methods } = player;
  const { board } = settings;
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

interface FormProps extends FieldProps {
  /** A number has been typed and taken. */
  onDone(): void;
}

/** The seed and the knobs of the local searches on show. */
export function LocalFields({ player, onDone }: FormProps): JSX.Element {
  const { seed, tuning, start } = player.settings;
  const { methods } = player;
  return (
    <div class="cluster options">
      {methods.map(({ name }, side) => (
        <KnobFields
          key={side}
          player={player}
          algorithm={name}
          tuning={tuning}
          without={methods[side - 1]?.knobs}
          onChange={(tuned) => player.change({ tuning: tuned })}
        />
      ))}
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
      <button
        type="button"
        onClick={() => player.change({ seed: (seed + 1) % (LARGEST_SEED + 1) })}
      >
        {start ? 'Another seed' : 'Another start'}
      </button>
      {start && (
        <button type="button" onClick={() => player.change({ start: undefined })}>
          Start at random
        </button>
      )}
    </div>
  );
}

/** How the search is shown. */
export function ViewFields({ player, onDone }: FormProps): JSX.Element {
  const { naming, letters } = player.state;
  return (
    <div class="cluster options">
      <StrideSelect playback={player.playback} />
      <NumberForm
        label="Step number"
        action="Go"
        onSubmit={(step) => {
          player.goToStep(step);
          onDone();
        }}
      />
      <Segments
        label="Name squares"
        value={naming.value}
        options={[
          ['chess', 'As in chess'],
          ['index', '(row, column) from 0'],
        ]}
        onChange={(chosen) => {
          naming.value = chosen;
        }}
      />
      {player.settings.board.regions && (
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
      )}
    </div>
  );
}
