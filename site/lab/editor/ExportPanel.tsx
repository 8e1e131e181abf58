import type { Notation } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { engine, refusalOf } from '../../shell/engine.ts';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { Select } from '../../ui/Fields.tsx';
import { download } from '../../ui/files.ts';
import { Icon } from '../../ui/Icon.tsx';
import { draw } from '../drawing.ts';
import type { Drawn } from './editor.ts';

const NOTATIONS: [Notation, string][] = [
  ['grid', 'Grid'],
  ['algebraic', 'Chess squares'],
  ['list', 'List of columns'],
  ['digits', 'Digits'],
  ['fen', 'FEN'],
  ['json', 'JSON'],
  ['svg', 'SVG'],
];

function written(board: Drawn, notation: Notation): { text: string; refusal?: string } {
  // A solution is worth copying even in a notation that has no sign for the blocked squares.
  const isBare = !['grid', 'json', 'svg'].includes(notation) && engine.isSolution(board);
  try {
    return { text: engine.format(isBare ? { ...board, blocked: [] } : board, notation) };
  } catch (error) {
    return { text: '', refusal: refusalOf(error) };
  }
}

function saveSvg(board: Drawn): void {
  const picture = new Blob([engine.format(board, 'svg')], { type: 'image/svg+xml' });
  download(`queens-${board.size}.svg`, picture);
}

function savePng(board: Drawn): void {
  const canvas = document.createElement('canvas');
  canvas.width = board.size * Math.ceil(1200 / board.size);
  canvas.height = canvas.width;
  draw(canvas, { ...board, window: { row: 0, col: 0, span: board.size } });
  canvas.toBlob((picture) => picture && download(`queens-${board.size}.png`, picture));
}

function Exports({ board }: { board: Drawn }): JSX.Element {
  const [notation, setNotation] = useState<Notation>('grid');
  const { text, refusal } = written(board, notation);
  return (
    <div class="stack">
      <div class="cluster">
        <Select<Notation>
          label="Notation"
          value={notation}
          options={NOTATIONS}
          onChange={setNotation}
        />
        {!refusal && <CopyButton text={() => text} />}
      </div>
      {refusal ? (
        <p class="lab-problem">{refusal}</p>
      ) : (
        <textarea
          aria-label="The board as text"
          readOnly
          rows={Math.min(text.split('\n').length + 1, 9)}
          value={text}
        />
      )}
      <div class="cluster">
        <button type="button" onClick={() => saveSvg(board)}>
          <Icon name="download" />
          Save as SVG
        </button>
        <button type="button" onClick={() => savePng(board)}>
          <Icon name="download" />
          Save as PNG
        </button>
      </div>
    </div>
  );
}

export function ExportPanel({ board }: { board: Drawn }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="lab-fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Copy or save</summary>
      {isOpen && <Exports board={board} />}
    </details>
  );
}
