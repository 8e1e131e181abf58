import { QueensError } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { HandoutKind } from '../../../bindings/teaching/index.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Select, TextField } from '../../ui/Fields.tsx';
import { download } from '../../ui/files.ts';
import { Icon } from '../../ui/Icon.tsx';
import { inSlices } from '../../ui/slices.ts';
import type { Player } from '../../widgets/player/player.ts';
import { FILES, readRange, usualRange, writeFile } from './files.ts';
import './export.css';

const KINDS = Object.entries(FILES).map(
  ([kind, { title }]) => [kind as HandoutKind, title] as const,
);

export function ExportDialog({
  player,
  onClose,
}: {
  player: Player;
  onClose(): void;
}): JSX.Element {
  const saving = useRef<HTMLButtonElement>(null);
  // A field with the focus would bring up a phone's keyboard, and the usual range often will do.
  useLayoutEffect(() => saving.current?.focus(), []);
  const runs = player.playback.state.runs.value;
  const [side, setSide] = useState(0);
  const [kind, setKind] = useState<HandoutKind>('sheet');
  const [typed, setTyped] = useState<{ from: string; to: string }>();
  const [share, setShare] = useState<number>();
  const [result, setResult] = useState<{ saved?: string; refusal?: string }>({});
  const work = useRef<AbortController | undefined>(undefined);

  const run = runs[side] ?? runs[0];
  const usual = usualRange(kind, run);
  const { from, to } = typed ?? { from: String(usual.first), to: String(usual.last) };

  function end(outcome: typeof result = {}): void {
    work.current?.abort();
    setShare(undefined);
    setResult(outcome);
  }
  // What was said of one request is not true of the next.
  useLayoutEffect(() => end(), [side, kind, typed]);
  useEffect(() => () => work.current?.abort(), []);

  async function save(): Promise<void> {
    const range = readRange(from, to, run);
    if (typeof range === 'string') return end({ refusal: range });
    end();
    work.current = new AbortController();
    const excerpt = { ...range, search: run.search, naming: player.state.naming.value };
    try {
      const file = await inSlices(writeFile(kind, excerpt), work.current.signal, setShare);
      download(file.name, file);
      end({ saved: `Saved as ${file.name}.` });
    } catch (error) {
      if (!(error instanceof QueensError)) throw error;
      end({ refusal: error.message });
    }
  }

  return (
    <Dialog title="Export a handout" label="Export" onClose={onClose}>
      <form
        class="stack export"
        onSubmit={(event) => {
          event.preventDefault();
          void save();
        }}
      >
        {runs.length > 1 && (
          <Select
            label="Search"
            value={side}
            options={runs.map(({ search }, index) => [index, search.method.card.title] as const)}
            onChange={(chosen) => setSide(chosen)}
          />
        )}
        <Select
          label="Format"
          value={kind}
          options={KINDS}
          onChange={(chosen) => setKind(chosen)}
        />
        <div class="range">
          <TextField
            inputMode="numeric"
            label="From step"
            value={from}
            onInput={(text) => setTyped({ from: text, to })}
          />
          <TextField
            inputMode="numeric"
            label="To step"
            value={to}
            onInput={(text) => setTyped({ from, to: text })}
          />
        </div>
        <div class="cluster">
          <button ref={saving} type="submit" class="primary">
            <Icon name="download" />
            Download
          </button>
          {share !== undefined && (
            <>
              <button type="button" onClick={() => end()}>
                Cancel
              </button>
              <progress aria-label="Writing the file" value={share} />
            </>
          )}
        </div>
        <p role="status" class={result.refusal ? 'refusal' : 'note'}>
          {result.refusal ??
            result.saved ??
            'Pictures are black and white. Open one in a browser to print it on A4.'}
        </p>
      </form>
    </Dialog>
  );
}
