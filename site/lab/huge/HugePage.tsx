import { limits } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import { Embed } from '../../embed/Embed.tsx';
import { asPicture } from '../../embed/snippets.ts';
import { writeAddress } from '../../shell/address.ts';
import type { ParamReader } from '../../shell/params.ts';
import { Segments } from '../../ui/Fields.tsx';
import { download } from '../../ui/files.ts';
import { Icon } from '../../ui/Icon.tsx';
import { grouped, typedNumber } from '../../ui/numbers.ts';
import { inSlices } from '../../ui/slices.ts';
import { squaresOf } from '../../widgets/board/squares.ts';
import { useEngine } from '../../widgets/engine.ts';
import { type HugeRequest, HugeSolver, takeHanded } from './huge.ts';
import { writeList } from './list-file.ts';
import { ZoomCanvas } from './ZoomCanvas.tsx';

const SEEDS = 2 ** 32;

function sizeIn(text: string): number | undefined {
  const size = typedNumber(text) ?? 0;
  return size >= 1 && size <= limits.position ? size : undefined;
}

const requestIn = (reader: ParamReader): HugeRequest => ({
  size: reader.number('n', 1, limits.position, 1_000_000),
  method: reader.word('method', ['random', 'formula', 'text']),
  seed: reader.number('seed', 0, SEEDS - 1, 0),
});

export function HugePage({ reader }: { reader: ParamReader }): JSX.Element {
  const id = useId();
  const engine = useEngine();
  const [solver] = useState(() => new HugeSolver(engine));
  const [handed, setHanded] = useState(takeHanded);
  const [request, setRequest] = useState(() => ({
    ...requestIn(reader),
    ...(handed && { size: handed.size }),
  }));
  const [typed, setTyped] = useState(grouped(request.size));
  const [isSaving, setSaving] = useState(false);
  const { isBusy, sentence, solution, blocked = [] } = solver.state.value;
  const size = sizeIn(typed);

  useEffect(() => {
    void (request.method === 'text' ? solver.complete(handed) : solver.solve(request));
    return () => solver.cancel();
  }, [request]);

  function start(method: HugeRequest['method']): void {
    if (size === undefined) return;
    const isAgain = solution && size === request.size && method === request.method;
    const seed = method === 'formula' ? 0 : (request.seed + (isAgain ? 1 : 0)) % SEEDS;
    writeAddress('lab', { tab: 'huge', n: size, method, seed: seed || undefined }, 'push');
    setHanded(undefined);
    setTyped(grouped(size));
    setRequest({ size, method, seed });
  }

  async function save(): Promise<void> {
    if (!solution || isSaving) return;
    setSaving(true);
    download(
      `queens-${solution.length}.txt`,
      await inSlices(writeList(solution), new AbortController().signal),
    );
    setSaving(false);
  }

  const offersAnother = solution && size === request.size && request.method === 'random';
  return (
    <div class="stage huge">
      {solution ? (
        <ZoomCanvas solution={solution} blocked={blocked} />
      ) : (
        <div class="huge-waiting">
          <div class="huge-canvas">{isBusy && <progress aria-label="Solving" />}</div>
        </div>
      )}
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (isBusy) solver.cancel();
          else start(request.method === 'text' ? 'random' : request.method);
        }}
      >
        <p class="lab-status" role="status">
          {sentence}
        </p>
        <div class="cluster">
          <div class="field">
            <label for={id}>Queens</label>
            <input
              id={id}
              class="huge-number"
              inputMode="numeric"
              autocomplete="off"
              value={typed}
              aria-invalid={size === undefined}
              aria-describedby={`${id}-range`}
              onInput={(event) => setTyped(event.currentTarget.value)}
            />
          </div>
          <Segments
            label="Method"
            value={request.method}
            options={[
              ['random', 'At random'],
              ['formula', 'By formula'],
            ]}
            onChange={start}
          />
        </div>
        <div class="cluster">
          <button type="submit" class="primary lab-main-button">
            {isBusy ? 'Cancel' : offersAnother ? 'Solve again' : 'Solve'}
          </button>
          <button type="button" aria-disabled={!solution || isSaving} onClick={save}>
            <Icon name="download" />
            Download
          </button>
          {solution && solution.length <= limits.attacks && (
            <Embed
              offers={() => [
                asPicture({ size: solution.length, queens: squaresOf(solution), blocked }),
              ]}
            />
          )}
        </div>
        <p id={`${id}-range`} class={size === undefined ? 'lab-problem' : 'note'}>
          Choose a whole number of queens from 1 to {grouped(limits.position)}.
        </p>
        <p class="note">
          Drag the board to move it, and scroll or pinch to zoom. The download lists the column of
          each row’s queen, counted from 0. A board of up to {limits.attacks} queens can be embedded
          in another page.
        </p>
        {handed && <p class="note">{handed.reading}</p>}
      </form>
    </div>
  );
}
