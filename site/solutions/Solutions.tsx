import type { Solution } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { type ViewProps, writeAddress } from '../shell/address.ts';
import { engine, solutionOn } from '../shell/engine.ts';
import { Segments, SizeSelect } from '../ui/Fields.tsx';
import { counted, grouped } from '../ui/numbers.ts';
import { Catalogue, LARGEST_SIZE } from './catalogue.ts';
import { type Choices, choicesParams, NO_SQUARES, readChoices } from './choices.ts';
import { Detail } from './Detail.tsx';
import { Downloads } from './Downloads.tsx';
import { FilterBoard, SearchBox } from './Filters.tsx';
import { Gallery } from './Gallery.tsx';
import './solutions.css';

const KINDS = [
  ['all', 'All'],
  ['unique', 'Unique'],
] as const;

function useCatalogue(size: number): Catalogue {
  const catalogue = useMemo(() => new Catalogue(size), [size]);
  useLayoutEffect(() => {
    const stop = new AbortController();
    void catalogue.fill(stop.signal);
    return () => stop.abort();
  }, [catalogue]);
  return catalogue;
}

export function Solutions({ params }: ViewProps): JSX.Element {
  const [choices, setChoices] = useState(() => readChoices(params));
  /** A solution to choose as soon as the catalogue reaches it. */
  const [sought, setSought] = useState<Solution>();
  const [isWide] = useState(() => matchMedia('(min-width: 64rem)').matches);
  const { size, isUniqueOnly, through, avoiding, match } = choices;
  const catalogue = useCatalogue(size);
  const length = catalogue.length.value;
  const shown = useMemo(
    () => catalogue.select(choices),
    [catalogue, length, isUniqueOnly, through, avoiding, match],
  );

  function change(changes: Partial<Choices>, how: 'push' | 'replace' = 'push'): void {
    setSought(undefined);
    setChoices({ ...choices, ...changes });
    writeAddress('solutions', choicesParams({ ...choices, ...changes }), how);
  }
  useEffect(() => {
    const chosen = sought && catalogue.indexOf(sought);
    if (chosen !== undefined) change({ chosen }, 'replace');
  }, [sought, catalogue, length]);

  const isFiltered = through.length + avoiding.length > 0;
  const whole = Number(engine.published(size)?.[isUniqueOnly ? 'unique' : 'total']);
  const wholeText = counted(whole, isUniqueOnly ? 'unique solution' : 'solution');
  const chosen = choices.chosen ?? shown[0];
  // Among the unique ones, a turn or a mirror is marked by the first of its class.
  const marked =
    isUniqueOnly && chosen !== undefined && chosen < length
      ? catalogue.indexOf(engine.canonical(catalogue.solutionAt(chosen), { order: 'columns' }))
      : chosen;
  const title = isFiltered ? `${grouped(shown.length)} of the ${wholeText}` : wholeText;
  const isEmpty = shown.length === 0 && catalogue.isComplete;

  return (
    <div class="solutions">
      <div class="stack solutions-controls">
        <div class="cluster">
          <SizeSelect
            value={size}
            least={1}
            most={LARGEST_SIZE}
            onChange={(next) => change({ ...NO_SQUARES, size: next })}
          />
          <Segments
            label="Show"
            value={isUniqueOnly ? 'unique' : 'all'}
            options={KINDS}
            onChange={(kind) => change({ isUniqueOnly: kind === 'unique' })}
          />
        </div>
        <details open={isWide}>
          <summary>Filter, find and download</summary>
          <div class="stack">
            <FilterBoard
              catalogue={catalogue}
              shown={shown}
              choices={choices}
              title={title}
              onChange={change}
            />
            <SearchBox
              size={size}
              onFind={({ board, isSolution }) => {
                const squares = isSolution
                  ? { isUniqueOnly: false }
                  : { through: board.queens, avoiding: board.blocked };
                change({ ...NO_SQUARES, size: board.size, ...squares });
                if (isSolution) setSought(solutionOn(board));
              }}
            />
            <Downloads catalogue={catalogue} shown={shown} />
          </div>
        </details>
      </div>
      <div class="solutions-list">
        <h1 aria-live="polite" aria-busy={!catalogue.isComplete}>
          {title}
          {!catalogue.isComplete && (
            <progress aria-label="Listing" value={length / catalogue.total} />
          )}
        </h1>
        {isEmpty ? (
          <p class="gallery empty">
            {catalogue.total === 0
              ? `There is no solution for ${size} queens: two of them attack each other wherever they stand.`
              : 'No solution fits these squares. Take one away, or clear them.'}
          </p>
        ) : (
          <Gallery
            key={size}
            catalogue={catalogue}
            shown={shown}
            expected={isFiltered ? shown.length : whole}
            chosen={marked ?? -1}
            onChoose={(index) => change({ chosen: index }, 'replace')}
          />
        )}
      </div>
      {chosen !== undefined && chosen < length && (
        <Detail catalogue={catalogue} index={chosen} onChoose={setSought} />
      )}
    </div>
  );
}
