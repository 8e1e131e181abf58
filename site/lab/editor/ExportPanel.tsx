import type { NormalBoard, Notation, Queens } from 'nqueens-wasm';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { Select } from '../../ui/Fields.tsx';
import { download } from '../../ui/files.ts';
import { Icon } from '../../ui/Icon.tsx';
import { useEngine } from '../../widgets/engine.ts';
import { notationsFor, written } from './exports.ts';

const svgOf = (engine: Queens, board: NormalBoard): Blob =>
  new Blob([engine.format(board, 'svg')], { type: 'image/svg+xml' });

async function savePng(engine: Queens, board: NormalBoard): Promise<void> {
  const image = new Image();
  image.src = URL.createObjectURL(svgOf(engine, board));
  await image.decode();
  const canvas = document.createElement('canvas');
  canvas.width = board.size * Math.ceil(1200 / board.size);
  canvas.height = canvas.width;
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  canvas.toBlob((picture) => picture && download(`queens-${board.size}.png`, picture));
}

interface ExportProps {
  board: NormalBoard;
  /** More buttons, to stand before those that save a picture. */
  children: ComponentChildren;
}

function Exports({ board, children }: ExportProps): JSX.Element {
  const engine = useEngine();
  const [chosen, setChosen] = useState<Notation>();
  const options = notationsFor(board);
  const names = options.map(([name]) => name);
  const notation =
    names.find((name) => name === chosen) ??
    names.find((name) => !written(engine, board, name).refusal) ??
    'json';
  const { text, refusal } = written(engine, board, notation);
  return (
    <div class="stack">
      <div class="cluster">
        <Select<Notation>
          label="Notation"
          value={notation}
          options={options}
          onChange={setChosen}
        />
        {!refusal && <CopyButton text={() => text} />}
      </div>
      {refusal ? (
        <p class="lab-problem">{refusal}</p>
      ) : (
        <textarea
          class="lab-export"
          aria-label="The board as text"
          readOnly
          rows={Math.min(text.split('\n').length + 1, 9)}
          value={text}
        />
      )}
      <div class="cluster">
        {children}
        <button
          type="button"
          onClick={() => download(`queens-${board.size}.svg`, svgOf(engine, board))}
        >
          <Icon name="download" />
          Save as SVG
        </button>
        <button type="button" onClick={() => savePng(engine, board)}>
          <Icon name="download" />
          Save as PNG
        </button>
      </div>
    </div>
  );
}

export function ExportPanel(props: ExportProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="lab-fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Copy or save</summary>
      {isOpen && <Exports {...props} />}
    </details>
  );
}
