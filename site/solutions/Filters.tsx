import type { Board as AnyBoard, Square } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import {
  attackedSquares,
  isAmong,
  isSameSquare,
  squaresOutside,
} from '../../bindings/teaching/index.ts';
import { SendTo } from '../shell/SendTo.tsx';
import { Segments } from '../ui/Fields.tsx';
import { Board } from '../widgets/board/Board.tsx';
import { boardId } from '../widgets/board/codec.ts';
import { useEngine } from '../widgets/engine.ts';
import type { Catalogue } from './catalogue.ts';
import {
  type Choices,
  changed,
  choicesFinding,
  filterBoard,
  isFiltering,
  isOneBoard,
  NO_SQUARES,
} from './choices.ts';
import { type Lookup, type LookupResult, search } from './search.ts';

const MATCHES = [
  ['all', 'All of them'],
  ['any', 'Any one'],
] as const;

export function SearchBox({
  choices,
  onFind,
}: {
  choices: Choices;
  onFind(found: LookupResult): void;
}): JSX.Element {
  const engine = useEngine();
  const [text, setText] = useState('');
  const [latest, setLatest] = useState<{ subject: string; result: Lookup }>();
  const subjectOn = (board: AnyBoard): string => `${boardId(board)} ${text}`;
  const result = latest?.subject === subjectOn(filterBoard(choices)) ? latest.result : undefined;
  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (text.trim() === '') return;
    const found = search(engine, text, choices);
    const next = 'board' in found ? changed(choices, choicesFinding(found)) : choices;
    setLatest({ subject: subjectOn(filterBoard(next)), result: found });
    if ('board' in found) onFind(found);
  }
  return (
    <form class="field" onSubmit={onSubmit}>
      <label for="position">Find a position, in any notation</label>
      <div class="search-row">
        <input
          id="position"
          placeholder="35281746 or b4 d5"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit">Find</button>
      </div>
      <p class={result && 'problem' in result ? 'note problem' : 'note'} aria-live="polite">
        {result && ('problem' in result ? result.problem : result.reading)}
      </p>
    </form>
  );
}

interface FilterBoardProps {
  catalogue: Catalogue;
  shown: Uint32Array;
  choices: Choices;
  /** The list's, which on a narrow screen is out of sight. */
  title: string;
  onChange(changes: Partial<Choices>): void;
}

export function FilterBoard({
  catalogue,
  shown,
  choices,
  title,
  onChange,
}: FilterBoardProps): JSX.Element {
  const { size, through, avoiding, match } = choices;
  const isFiltered = isFiltering(choices);
  const unused = useMemo(() => {
    if (!isFiltered || !catalogue.isComplete) return [];
    const attacked = match === 'all' ? attackedSquares(catalogue.engine, filterBoard(choices)) : [];
    const used = catalogue.squaresUsedUnder(choices);
    return [...attacked, ...squaresOutside(size, used, through, avoiding, attacked)];
  }, [shown]);

  function toggle(square: Square): void {
    const others = (squares: Square[]): Square[] =>
      squares.filter((other) => !isSameSquare(other, square));
    const isMarked = isAmong(square, [...through, ...avoiding]);
    onChange({
      through: isMarked ? others(through) : [...through, square],
      avoiding: others(avoiding),
      chosen: undefined,
    });
  }
  const edges = [...new Set([0, size - 1])];
  const corners = edges.flatMap((row) => edges.map((col) => ({ row, col })));

  return (
    <>
      <div class="field">
        <p class="note">
          Pick squares to keep the solutions with queens there. Stripes mark squares that none uses.
        </p>
        <Board
          scene={{ size, queens: through, blocked: avoiding, attacked: unused }}
          label="Filter"
          onPress={toggle}
        />
      </div>
      {through.length > 1 && (
        <Segments
          label="Through"
          value={match}
          options={MATCHES}
          onChange={(next) => onChange({ match: next, chosen: undefined })}
        />
      )}
      <div class="cluster">
        {isFiltered ? (
          <button type="button" onClick={() => onChange(NO_SQUARES)}>
            Clear the squares
          </button>
        ) : (
          <button
            type="button"
            onClick={() => onChange({ ...NO_SQUARES, through: corners, match: 'any' })}
          >
            A queen in a corner
          </button>
        )}
        <b class="filter-count" aria-hidden="true">
          {title}
        </b>
      </div>
      {isFiltered &&
        (isOneBoard(choices) ? (
          <SendTo board={filterBoard(choices)} views={['play', 'watch', 'lab']} />
        ) : (
          <p class="note">
            To send these squares to another view, or to embed them, choose “All of them”.
          </p>
        ))}
    </>
  );
}
