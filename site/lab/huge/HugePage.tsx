import { limits } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { useId, useLayoutEffect, useState } from 'preact/hooks';
import { grouped, squaresOf } from '../../../bindings/teaching/index.ts';
import type { HugeTask } from '../../background/huge-boards.ts';
import { Embed } from '../../embed/Embed.tsx';
import { asPicture } from '../../embed/snippets.ts';
import { ImportReport, OpenFile } from '../../importing/ImportForm.tsx';
import { linkTo, type Params, writeAddress } from '../../shell/address.ts';
import { LARGEST_EDITED } from '../../shell/destinations.ts';
import { CopyLink } from '../../shell/PublicAddress.tsx';
import type { ParamReader } from '../../shell/params.ts';
import { SendTo } from '../../shell/SendTo.tsx';
import { Segments } from '../../ui/Fields.tsx';
import { download } from '../../ui/files.ts';
import { Icon } from '../../ui/Icon.tsx';
import { typedNumber } from '../../ui/numbers.ts';
import { inSlices } from '../../ui/slices.ts';
import { useEngine } from '../../widgets/engine.ts';
import { type TabProps, useArrivals } from '../arrivals.ts';
import { HugeSolver, writeList } from './huge.ts';
import { ZoomCanvas } from './ZoomCanvas.tsx';

const SEEDS = 2 ** 32;

function sizeIn(text: string): number | undefined {
  const size = typedNumber(text) ?? 0;
  return size >= 1 && size <= limits.position ? size : undefined;
}

/** What the address holds. `'text'` stands for a board that was read, which it cannot hold. */
interface Request {
  size: number;
  method: HugeTask['method'];
  seed: number;
}

const requestIn = (reader: ParamReader): Request => ({
  size: reader.number('n', 1, limits.position, 1_000_000),
  method: reader.word('method', ['random', 'formula', 'text']),
  seed: reader.number('seed', 0, SEEDS - 1, 0),
});

const requestParams = ({ size, method, seed }: Request): Params => ({
  tab: 'huge',
  n: method === 'text' ? undefined : size,
  method,
  seed: seed || undefined,
});

export function HugePage({ reader, importer }: TabProps): JSX.Element {
  const id = useId();
  const engine = useEngine();
  const [solver] = useState(() => new HugeSolver(engine));
  const [request, setRequest] = useState(() => requestIn(reader));
  const [typed, setTyped] = useState(grouped(request.size));
  const [isSaving, setSaving] = useState(false);
  const { columns: solution, blocked, ...state } = solver.state.value;
  const { phase } = importer.state.value;
  const isReading = phase === 'reading';
  const isBusy = state.isBusy || isReading;
  const size = sizeIn(typed);

  useLayoutEffect(() => {
    const { method } = request;
    if (method === 'text') solver.stop('Your board was too large to keep. Open its file again.');
    else void solver.run({ ...request, method });
    return () => solver.stop('');
  }, []);

  // Whatever comes of the next file, the verdict on the last must not pass for its.
  useLayoutEffect(() => {
    if (phase === 'reading' || phase === 'refused') solver.stop('');
  }, [phase]);

  function show(task: HugeTask): void {
    const { size, method } = task;
    const seed = method === 'text' ? 0 : task.seed;
    writeAddress('lab', requestParams({ size, method, seed }), 'push');
    setTyped(grouped(size));
    setRequest({ size, method, seed });
    void solver.run(task);
  }
  useArrivals('huge', (read) => show({ ...read, method: 'text' }));

  function start(method: Request['method']): void {
    if (size === undefined) return;
    const isAgain = solution && size === request.size && method === request.method;
    const seed = method === 'formula' ? 0 : (request.seed + (isAgain ? 1 : 0)) % SEEDS;
    importer.stop();
    show({ size, method: method === 'text' ? 'random' : method, seed });
  }

  function cancel(): void {
    importer.stop();
    solver.stop('Cancelled.');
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

  const small = solution &&
    solution.length <= LARGEST_EDITED && {
      size: solution.length,
      queens: squaresOf([...solution]),
    };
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
      <div class="stack">
        <p class="lab-status" role="status">
          {isReading ? 'Reading your board.' : state.sentence}
        </p>
        <form
          class="stack"
          onSubmit={(event) => {
            event.preventDefault();
            if (isBusy) cancel();
            else start(request.method);
          }}
        >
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
            <OpenFile importer={importer} label="Open a file" />
          </div>
        </form>
        {!isReading && <ImportReport importer={importer} size={request.size} />}
        {request.method !== 'text' && (
          <div class="cluster">
            <CopyLink label="Copy link" link={() => linkTo('lab', requestParams(request))} />
          </div>
        )}
        {small && (
          <SendTo board={small} views={['solutions', 'lab']}>
            <Embed offers={() => [asPicture(small)]} />
          </SendTo>
        )}
        <p id={`${id}-range`} class={size === undefined ? 'lab-problem' : 'note'}>
          Choose a whole number of queens from 1 to {grouped(limits.position)}.
        </p>
        <p class="note">
          {request.method === 'formula' &&
            'The formula climbs two staircases of knight’s moves, which look like lines from afar. '}
          Drag the board to move it, and scroll or pinch to zoom. The download lists the column of
          each row’s queen, counted from 0.
        </p>
        <p class="note">
          To have your own list checked, open it or drop it here. A file may have up to{' '}
          {limits.text / 2 ** 20} MB. A board with queens missing is completed, up to size{' '}
          {grouped(limits.solve)}.
        </p>
      </div>
    </div>
  );
}
