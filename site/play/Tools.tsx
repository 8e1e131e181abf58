import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { linkTo } from '../shell/address.ts';
import { boardParams } from '../shell/params.ts';
import { Segments } from '../ui/Fields.tsx';
import { Icon, IconButton } from '../ui/Icon.tsx';
import { latestPuzzle, newPuzzle } from './choose.ts';
import type { Coach } from './coach.ts';
import { numberOf } from './collection.ts';
import type { Game } from './game.ts';
import { CROSS, QUEEN } from './moves.ts';
import { shading, type Table, type Tool, timer } from './table.ts';
import { collectable } from './win.ts';

interface ToolsProps {
  table: Table;
  coach: Coach;
  tool: Signal<Tool>;
  open(game: Game): void;
}

/** One button throughout, so that it keeps the keyboard's focus from hint to hint and into the win. */
function MainButton({ table, coach, open }: ToolsProps): JSX.Element {
  const { mode, size, grade } = table.game.value;
  function choose(): [text: string, action: () => void] {
    if (!table.isSolved.value) {
      const stage = coach.hint.value?.stage;
      return [stage ? { where: 'Show why', why: 'Do it' }[stage] : 'Hint', () => coach.nextHint()];
    }
    if (mode === 'classic') return ['Play again', () => table.restart()];
    if (mode === 'puzzle' && grade) return ['Next puzzle', () => open(newPuzzle(size, grade))];
    return ['More puzzles', () => open(latestPuzzle())];
  }
  const [text, action] = choose();
  const isLeading = text !== 'Hint';
  return (
    <button type="button" class={isLeading ? 'main primary' : 'main'} onClick={action}>
      {!isLeading && <Icon name="hint" />}
      {text}
    </button>
  );
}

export function Tools(props: ToolsProps): JSX.Element {
  const { table, tool } = props;
  const { done, moves } = table.game.value;
  return (
    <div class="tools">
      <IconButton
        icon="undo"
        label="Undo"
        isUnavailable={done === 0}
        onClick={() => table.undo()}
      />
      <IconButton
        icon="redo"
        label="Redo"
        isUnavailable={done === moves.length}
        onClick={() => table.redo()}
      />
      <IconButton
        icon="restart"
        label="Restart"
        isUnavailable={table.position.value.size === 0}
        onClick={() => table.restart()}
      />
      <MainButton {...props} />
      <Segments<Tool>
        label="A tap makes a"
        value={tool.value}
        options={[
          [QUEEN, 'Queen'],
          [CROSS, 'Cross'],
        ]}
        onChange={(chosen) => {
          tool.value = chosen;
        }}
      />
    </div>
  );
}

function Switch({ label, setting }: { label: string; setting: Signal<'on' | 'off'> }): JSX.Element {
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

export function Help({ table, coach }: { table: Table; coach: Coach }): JSX.Element {
  const standing = table.standing.value;
  const isSolved = table.isSolved.value;
  const solution = isSolved && collectable(table.game.value, standing);
  return (
    <div class="help">
      <div class="questions">
        {solution && (
          <a href={linkTo('solutions', { n: standing.size, solution: numberOf(solution) })}>
            See its turns and mirrors
          </a>
        )}
        {!isSolved && (
          <>
            <button type="button" class="link" onClick={() => coach.check()}>
              Can this still be finished?
            </button>
            <a
              href={linkTo('watch', { ...boardParams(standing), play: 30 })}
              onClick={() => table.unrank()}
            >
              Watch the computer finish it
            </a>
          </>
        )}
      </div>
      <div class="switches">
        <Switch label="Shade attacked squares" setting={shading} />
        <Switch label="Timer" setting={timer} />
      </div>
    </div>
  );
}
