import type { Queens, Solution } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { counted, grouped } from '../../bindings/teaching/index.ts';
import { Embed } from '../embed/Embed.tsx';
import { type ViewProps, writeAddress } from '../shell/address.ts';
import { LARGEST_LISTED } from '../shell/destinations.ts';
import { Segments, SizeSelect } from '../ui/Fields.tsx';
import { notify } from '../ui/notify.ts';
import { emptyBoard } from '../widgets/board/boards.ts';
import { RulesSelect } from '../widgets/board/RulesSelect.tsx';
import { RULE_SETS } from '../widgets/board/rule-sets.ts';
import { Catalogue } from './catalogue.ts';
import {
  type Choices,
  changed,
  choicesFinding,
  choicesParams,
  filterSentence,
  isFiltering,
  NO_SQUARES,
  nearestWithSolutions,
  readChoices,
} from './choices.ts';
import { Detail } from './Detail.tsx';
import { Downloads } from './Downloads.tsx';
import { FilterBoard, SearchBox } from './Filters.tsx';
import { Gallery } from './Gallery.tsx';
import { offersOf } from './offers.ts';
import './solutions.css';

const KINDS = [
  ['all', 'All'],
  ['unique', 'Unique'],
] as const;

function useCatalogue(engine: Queens, { size, rules }: Choices): Catalogue {
  const catalogue = useMemo(() => new Catalogue(engine, emptyBoard(size, rules)), [size, rules]);
  useLayoutEffect(() => {
    const stop = new AbortController();
    void catalogue.fill(stop.signal);
    return () => stop.abort();
  }, [catalogue]);
  return catalogue;
}

export function Solutions({ engine, params }: ViewProps): JSX.Element {
  const [choices, setChoices] = useState(() => readChoices(engine, params));
  /** A solution to choose as soon as the catalogue reaches it. */
  const [sought, setSought] = useState<Solution>();
  const [isWide] = useState(() => matchMedia('(min-width: 64rem)').matches);
  const { size, rules, isUniqueOnly, through, avoiding, match } = choices;
  const catalogue = useCatalogue(engine, choices);
  const { total } = catalogue;
  const length = catalogue.length.value;
  const shown = useMemo(
    () => catalogue.select(choices),
    [catalogue, length, isUniqueOnly, through, avoiding, match],
  );

  function change(changes: Partial<Choices>, how: 'push' | 'replace' = 'push'): void {
    setSought(undefined);
    const next = changed(choices, changes);
    setChoices(next);
    writeAddress('solutions', choicesParams(next), how);
  }
  useEffect(() => {
    const chosen = sought && catalogue.indexOf(sought);
    if (chosen !== undefined) change({ chosen }, 'replace');
  }, [sought, catalogue, length]);

  useEffect(() => {
    if (total === undefined || (choices.chosen ?? -1) < total) return;
    notify(`Part of this address was left out: its board has ${counted(total, 'solution')}.`);
    change({ chosen: undefined }, 'replace');
  }, [total]);

  const isFiltered = isFiltering(choices);
  const whole = isUniqueOnly ? Number(engine.published(size)?.unique) : (total ?? length);
  const wholeText = counted(whole, isUniqueOnly ? 'unique solution' : 'solution');
  const chosen = choices.chosen ?? shown[0];
  // Among the unique ones, a turn or a mirror is marked by the one that stands for its class.
  const marked =
    isUniqueOnly && chosen !== undefined && chosen < length
      ? catalogue.likeOf(chosen, shown)
      : chosen;
  const title = isFiltered ? `${grouped(shown.length)} of the ${wholeText}` : wholeText;
  const isEmpty = shown.length === 0 && catalogue.isComplete;
  const offers = offersOf(catalogue, choices, shown);
  const filter = (
    <FilterBoard
      catalogue={catalogue}
      shown={shown}
      choices={choices}
      title={title}
      onChange={change}
    />
  );

  return (
    <div class="solutions">
      <div class="stack solutions-controls">
        <div class="cluster">
          <SizeSelect
            value={size}
            least={1}
            most={LARGEST_LISTED}
            onChange={(next) => change({ ...NO_SQUARES, size: next })}
          />
          {catalogue.hasUniques && (
            <Segments
              label="Show"
              value={isUniqueOnly ? 'unique' : 'all'}
              options={KINDS}
              onChange={(kind) => change({ isUniqueOnly: kind === 'unique' })}
            />
          )}
          <div class="solutions-rules">
            <RulesSelect value={rules} onChange={(next) => change({ rules: next })} />
          </div>
        </div>
        {rules !== 'classic' && <p class="note">{RULE_SETS[rules].summary}</p>}
        {isUniqueOnly && (
          <p class="note">
            Turns and mirrors count as one class, shown by its first member that fits.
          </p>
        )}
        {isWide && filter}
        <details>
          <summary>{isWide ? 'Find and download' : 'Filter, find and download'}</summary>
          <div class="stack">
            {!isWide && filter}
            <SearchBox
              choices={choices}
              onFind={(found) => {
                change(choicesFinding(found));
                setSought(found.solution ?? undefined);
              }}
            />
            <Downloads catalogue={catalogue} shown={shown} />
          </div>
        </details>
        {isFiltered && !isWide && <p class="note filter-sentence">{filterSentence(choices)}</p>}
      </div>
      <div class="solutions-list">
        <header>
          <h1 aria-live="polite" aria-busy={!catalogue.isComplete}>
            {title}
            {!catalogue.isComplete && (
              <progress aria-label="Listing" {...(total && { value: length / total })} />
            )}
          </h1>
          {offers.length > 0 && <Embed offers={() => offers} isQuiet />}
        </header>
        {isEmpty ? (
          <div class="gallery empty">
            {total === 0 ? (
              <>
                <p>
                  There is no solution for {size} queens
                  {rules !== 'classic' && ' under these rules'}: two of them attack each other
                  wherever they stand.
                </p>
                <button
                  type="button"
                  onClick={async () =>
                    change({ ...NO_SQUARES, size: await nearestWithSolutions(engine, choices) })
                  }
                >
                  Go to a size that has some
                </button>
              </>
            ) : (
              <p>No solution fits these squares. Take one away, or clear them.</p>
            )}
          </div>
        ) : (
          <Gallery
            key={`${size} ${rules}`}
            catalogue={catalogue}
            shown={shown}
            expected={isFiltered ? shown.length : whole}
            chosen={marked ?? -1}
            onChoose={(index) => change({ chosen: index }, 'replace')}
          />
        )}
      </div>
      {chosen !== undefined && chosen < length && (
        <Detail
          key={`detail ${size} ${rules}`}
          catalogue={catalogue}
          index={chosen}
          onChoose={setSought}
        />
      )}
    </div>
  );
}
