import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Segments } from '../ui/Fields.tsx';
import { IconButton } from '../ui/Icon.tsx';
import { coloursOf, regionLetter } from '../widgets/board/regions.ts';
import type { BoardEditor, EditingTool } from './editor.ts';
import './editing.css';

const TOOLS: [EditingTool, string][] = [
  ['regions', 'Colours'],
  ['queens', 'Queens'],
  ['blocked', 'Blocks'],
  ['erase', 'Erase'],
];

export function ToolChoice({ editor }: { editor: BoardEditor }): JSX.Element {
  return (
    <Segments
      label="Paint"
      value={editor.tool.value}
      options={TOOLS.filter(([tool]) => tool !== 'regions' || editor.board.value.regions)}
      onChange={(tool) => {
        editor.tool.value = tool;
      }}
    />
  );
}

/** The colours to paint regions with, while that is the tool. */
export function Palette({ editor }: { editor: BoardEditor }): JSX.Element | null {
  const group = useId();
  if (editor.tool.value !== 'regions') return null;
  const colours = coloursOf(editor.board.value);
  const spared = colours[editor.spared.value ?? -1];
  return (
    <fieldset class="field">
      <legend>Choose a colour, then the squares to paint</legend>
      <div class="palette">
        {colours.map(({ name, colour }, region) => (
          <label key={regionLetter(region)} style={{ background: colour }}>
            <input
              type="radio"
              name={group}
              aria-label={`${regionLetter(region)}, ${name}`}
              checked={region === editor.region.value}
              onChange={() => {
                editor.region.value = region;
              }}
            />
            {regionLetter(region)}
          </label>
        ))}
      </div>
      <p class="note" aria-live="polite">
        {spared &&
          `That is the last ${spared.name} square. Paint another one ${spared.name} first.`}
      </p>
    </fieldset>
  );
}

export function History({ editor }: { editor: BoardEditor }): JSX.Element {
  return (
    <>
      <IconButton
        icon="undo"
        label="Undo"
        isUnavailable={editor.past.value.length === 0}
        onClick={() => editor.undo()}
      />
      <IconButton
        icon="redo"
        label="Redo"
        isUnavailable={editor.future.value.length === 0}
        onClick={() => editor.redo()}
      />
    </>
  );
}
