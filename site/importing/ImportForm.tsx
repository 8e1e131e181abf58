import type { JSX } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { grouped } from '../../bindings/teaching/index.ts';
import { Select } from '../ui/Fields.tsx';
import { Icon, IconButton } from '../ui/Icon.tsx';
import { type Importer, OPTION_LABELS } from './importer.ts';
import './importing.css';

/** To hold against the board that was read from it. */
function Original({ picture }: { picture: File }): JSX.Element {
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    const made = URL.createObjectURL(picture);
    setAddress(made);
    return () => URL.revokeObjectURL(made);
  }, [picture]);
  return (
    <details>
      <summary>Compare with your picture</summary>
      <img class="import-original" src={address} alt="What you gave" />
    </details>
  );
}

function Outcome({ importer }: { importer: Importer }): JSX.Element | null {
  const state = importer.state.value;
  if (state.phase === 'refused') return <p class="import-problem">{state.message}</p>;
  if (state.phase !== 'read') return state.phase === 'reading' ? <p>Reading it.</p> : null;
  const { reading, index, count, picture } = state;
  return (
    <>
      <p class="note">{reading}</p>
      {picture && <Original picture={picture} />}
      {count > 1 && (
        <div class="import-pages">
          <IconButton
            icon="back"
            label="Previous board"
            isUnavailable={index === 0}
            onClick={() => importer.choose(index - 1)}
          />
          <IconButton
            icon="forward"
            label="Next board"
            isUnavailable={index === count - 1}
            onClick={() => importer.choose(index + 1)}
          />
          Board {grouped(index + 1)} of {grouped(count)}
        </div>
      )}
    </>
  );
}

function Options({ importer, size }: { importer: Importer; size: number }): JSX.Element {
  const options = importer.options.value;
  const fixedSize = options.size ?? size;
  return (
    <div class="cluster">
      <Select<string>
        label={OPTION_LABELS.rules}
        value={options.rules ?? ''}
        options={[
          ['', 'Automatic'],
          ['regions', 'Regions'],
        ]}
        onChange={(rules) => importer.settle({ rules: rules ? 'regions' : undefined })}
      />
      <Select<string | 0 | 1>
        label={OPTION_LABELS.base}
        value={options.base ?? ''}
        options={[
          ['', 'Automatic'],
          [0, '0'],
          [1, '1'],
        ]}
        onChange={(base) => importer.settle({ base: typeof base === 'string' ? undefined : base })}
      />
      <Select<'' | 'columns' | 'ranks'>
        label={OPTION_LABELS.listOf}
        value={options.listOf ?? ''}
        options={[
          ['', 'Automatic'],
          ['columns', 'Columns by row'],
          ['ranks', 'Ranks by file'],
        ]}
        onChange={(listOf) => importer.settle({ listOf: listOf || undefined })}
      />
      <Select
        label={OPTION_LABELS.size}
        value={options.size ?? 0}
        options={[
          [0, 'Automatic'],
          [fixedSize, `${fixedSize} × ${fixedSize}`],
        ]}
        onChange={(chosen) => importer.settle({ size: chosen || undefined })}
      />
    </div>
  );
}

interface ImportProps {
  importer: Importer;
  /** That of the board in view, which a text's squares may be meant for. */
  size: number;
}

export function OpenFile({ importer, label }: { importer: Importer; label: string }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" onClick={() => picker.current?.click()}>
        <Icon name="upload" />
        {label}
      </button>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget: input }) => {
          if (input.files?.[0]) void importer.take(input.files[0]);
          input.value = '';
        }}
      />
    </>
  );
}

/** How the reading went, with the choices that settle a text. */
export function ImportReport({ importer, size }: ImportProps): JSX.Element {
  const outcome = useRef<HTMLDivElement>(null);
  const state = importer.state.value;
  useEffect(() => {
    if (state.phase === 'refused') outcome.current?.scrollIntoView({ block: 'nearest' });
  }, [state]);
  const hasPicture = state.phase === 'read' && state.picture !== undefined;
  return (
    <>
      <div
        ref={outcome}
        class={hasPicture ? 'import-outcome of-picture' : 'import-outcome'}
        aria-live="polite"
      >
        <Outcome importer={importer} />
      </div>
      {importer.hasText && state.phase !== 'idle' && <Options importer={importer} size={size} />}
    </>
  );
}

export function ImportForm({ importer, size }: ImportProps): JSX.Element {
  const id = useId();
  return (
    <div class="stack import-form">
      <div class="field">
        <label for={id}>
          Paste a screenshot, or text: rows of letters or colours, a puzz.link address, squares, a
          list or FEN
        </label>
        <textarea
          id={id}
          rows={3}
          spellcheck={false}
          autocapitalize="off"
          value={importer.text.value}
          onInput={(event) => importer.edit(event.currentTarget.value)}
        />
      </div>
      <div class="cluster">
        <button type="button" disabled={!importer.hasText} onClick={() => importer.read()}>
          Read text
        </button>
        <OpenFile importer={importer} label="Open a picture or file" />
      </div>
      <ImportReport importer={importer} size={size} />
    </div>
  );
}
