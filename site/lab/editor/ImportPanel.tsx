import type { ParseOptions } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { useListeners } from '../../ui/events.ts';
import { Select } from '../../ui/Fields.tsx';
import { Icon, IconButton } from '../../ui/Icon.tsx';
import { grouped } from '../../ui/numbers.ts';
import type { Importer } from './importer.ts';

/** Takes what is pasted or dropped anywhere on the page. Says whether a file is being held over it. */
export function usePasteAndDrop(importer: Importer): boolean {
  const [isOver, setOver] = useState(false);
  useListeners(
    (options) => {
      function receive(event: Event, data: DataTransfer | null): void {
        const text = data?.getData('text/plain');
        const file = data?.files[0];
        // A spreadsheet puts a picture of the cells on the clipboard as well as their text.
        const isFile = file && (event.type === 'drop' || !text);
        if (!isFile && (!text || event.target instanceof HTMLTextAreaElement)) return;
        event.preventDefault();
        if (isFile) void importer.open(file);
        else importer.take(text as string);
      }
      const listen = <Type extends keyof DocumentEventMap>(
        type: Type,
        listener: (event: DocumentEventMap[Type]) => void,
      ): void => document.addEventListener(type, listener, options);
      listen('paste', (event) => receive(event, event.clipboardData));
      listen('dragleave', () => setOver(false));
      listen('dragover', (event) => {
        event.preventDefault();
        setOver(true);
      });
      listen('drop', (event) => {
        setOver(false);
        receive(event, event.dataTransfer);
      });
    },
    [importer],
  );
  return isOver;
}

function Outcome({ importer }: { importer: Importer }): JSX.Element | null {
  const state = importer.state.value;
  if (state.phase === 'refused') return <p class="lab-problem">{state.message}</p>;
  if (state.phase !== 'read') return state.phase === 'reading' ? <p>Reading the text.</p> : null;
  const { boards, index } = state;
  return (
    <>
      <p class="note">{boards[index]?.reading}</p>
      {boards.length > 1 && (
        <div class="lab-switch">
          <IconButton
            icon="back"
            label="Previous board"
            isUnavailable={index === 0}
            onClick={() => importer.choose(boards, index - 1)}
          />
          <IconButton
            icon="forward"
            label="Next board"
            isUnavailable={index === boards.length - 1}
            onClick={() => importer.choose(boards, index + 1)}
          />
          Board {grouped(index + 1)} of {grouped(boards.length)}
        </div>
      )}
    </>
  );
}

export function ImportPanel({ importer, size }: { importer: Importer; size: number }): JSX.Element {
  const id = useId();
  const picker = useRef<HTMLInputElement>(null);
  const outcome = useRef<HTMLDivElement>(null);
  const options = importer.options.value;
  const state = importer.state.value;
  useEffect(() => {
    if (state.phase === 'refused') outcome.current?.scrollIntoView({ block: 'nearest' });
  }, [state]);

  function settle(changes: ParseOptions): void {
    importer.options.value = { ...options, ...changes };
    if (state.phase !== 'idle') importer.read();
  }
  const fixedSize = options.size ?? size;
  return (
    <details
      class="lab-fold"
      open={importer.isOpen.value}
      onToggle={(event) => {
        importer.isOpen.value = event.currentTarget.open;
      }}
    >
      <summary>Paste or open a position</summary>
      <div class="stack">
        <div class="field">
          <label for={id}>Squares, a list, digits, a grid, FEN or JSON</label>
          <textarea
            id={id}
            rows={3}
            spellcheck={false}
            autocapitalize="off"
            placeholder="b4 d5"
            value={importer.text.value}
            onInput={(event) => {
              importer.text.value = event.currentTarget.value;
            }}
          />
        </div>
        <div class="cluster">
          <button type="button" onClick={() => importer.read()}>
            Read text
          </button>
          <button type="button" onClick={() => picker.current?.click()}>
            <Icon name="upload" />
            Open a file
          </button>
          <input
            ref={picker}
            type="file"
            hidden
            onChange={({ currentTarget: input }) => {
              if (input.files?.[0]) void importer.open(input.files[0]);
              input.value = '';
            }}
          />
        </div>
        <div ref={outcome} aria-live="polite">
          <Outcome importer={importer} />
        </div>
        <div class="cluster">
          <Select<string | 0 | 1>
            label="Counted from"
            value={options.base ?? ''}
            options={[
              ['', 'Automatic'],
              [0, '0'],
              [1, '1'],
            ]}
            onChange={(base) => settle({ base: typeof base === 'string' ? undefined : base })}
          />
          <Select<'' | 'columns' | 'ranks'>
            label="A list gives"
            value={options.listOf ?? ''}
            options={[
              ['', 'Automatic'],
              ['columns', 'Columns by row'],
              ['ranks', 'Ranks by file'],
            ]}
            onChange={(listOf) => settle({ listOf: listOf || undefined })}
          />
          <Select
            label="Size of the text’s board"
            value={options.size ?? 0}
            options={[
              [0, 'Automatic'],
              [fixedSize, `${fixedSize} × ${fixedSize}`],
            ]}
            onChange={(chosen) => settle({ size: chosen || undefined })}
          />
        </div>
      </div>
    </details>
  );
}
