// biome-ignore-all lint/a11y/useFocusableInteractive: the list keeps the focus, as its options come and go.
// biome-ignore-all lint/a11y/useKeyWithClickEvents: the list handles the keys for all of its options.
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { grouped, squaresOf } from '../../bindings/teaching/index.ts';
import { range } from '../ui/numbers.ts';
import { Picture } from '../widgets/board/Picture.tsx';
import { shortName } from '../widgets/symmetry/images.ts';
import type { Catalogue } from './catalogue.ts';

interface GalleryProps {
  catalogue: Catalogue;
  /** Indices into the catalogue. */
  shown: Uint32Array;
  /** How many there will be when the catalogue is complete, where that is known. */
  expected: number;
  chosen: number;
  onChoose(index: number): void;
}

const SMALLEST_TILE = 104;
const CAPTION = 20;
/** Firefox lays out nothing taller than 17.8 million pixels. A longer list scrolls a little faster. */
const TALLEST = 16_000_000;

function Thumbnail({ catalogue, index }: { catalogue: Catalogue; index: number }): JSX.Element {
  return useMemo(
    () => (
      <Picture scene={{ size: catalogue.size, queens: squaresOf(catalogue.solutionAt(index)) }} />
    ),
    [catalogue, index],
  );
}

/** Draws only the rows in view. */
export function Gallery({
  catalogue,
  shown,
  expected,
  chosen,
  onChoose,
}: GalleryProps): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  const [box, setBox] = useState({ width: 0, height: 0 });
  const [scrollTop, setScrollTop] = useState(0);
  useLayoutEffect(() => {
    const element = list.current as HTMLElement;
    const observer = new ResizeObserver(() =>
      setBox({ width: element.clientWidth, height: element.clientHeight }),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  const columns = Math.max(box.width < 340 ? 3 : 4, Math.floor(box.width / SMALLEST_TILE));
  const width = box.width / columns;
  const height = Math.round(width) + CAPTION;
  const fullHeight = Math.ceil(expected / columns) * height;
  const laidHeight = Math.min(fullHeight, TALLEST);
  const stretch = fullHeight > TALLEST ? (fullHeight - box.height) / (TALLEST - box.height) : 1;
  const top = Math.min(scrollTop * stretch, Math.max(0, fullHeight - box.height));
  const first = Math.max(0, Math.floor(top / height) - 1) * columns;
  const end = Math.min(shown.length, (Math.ceil((top + box.height) / height) + 1) * columns);
  const isFirstOfClass = useMemo(() => catalogue.uniqueAmong(shown), [shown]);
  const place = useMemo(() => shown.indexOf(chosen), [shown, chosen]);

  useLayoutEffect(() => {
    if (place < 0 || !list.current) return;
    const rowTop = Math.floor(place / columns) * height;
    const wanted = Math.min(rowTop, Math.max(top, rowTop + height - box.height));
    if (wanted !== top) list.current.scrollTop = wanted / stretch;
  }, [place, columns, box.width]);

  function onKeyDown(event: KeyboardEvent): void {
    const page = columns * Math.max(1, Math.floor(box.height / height));
    const moves: Record<string, number> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -columns,
      ArrowDown: columns,
      PageUp: -page,
      PageDown: page,
      Home: -Infinity,
      End: Infinity,
    };
    const move = event.altKey || event.metaKey ? undefined : moves[event.key];
    if (move === undefined) return;
    event.preventDefault();
    const next = shown[Math.max(0, Math.min(place + move, shown.length - 1))];
    if (next !== undefined) onChoose(next);
  }

  return (
    <div
      ref={list}
      class="gallery"
      role="listbox"
      aria-label="Solutions"
      aria-busy={!catalogue.isComplete}
      aria-activedescendant={place >= first && place < end ? `solution-${chosen}` : undefined}
      tabIndex={0}
      data-keeps-place
      onScroll={(event) => setScrollTop(event.currentTarget.scrollTop)}
      onKeyDown={onKeyDown}
    >
      <div style={{ height: `${laidHeight}px` }}>
        {box.width > 0 &&
          range(first, end - 1).map((position) => {
            const index = shown[position] as number;
            const isUnique = catalogue.hasUniques && isFirstOfClass(index);
            return (
              <div
                key={index}
                id={`solution-${index}`}
                role="option"
                aria-label={`${grouped(index + 1)}${isUnique ? ' unique' : ''}: ${shortName(catalogue.engine, catalogue.solutionAt(index))}`}
                aria-selected={index === chosen}
                aria-posinset={position + 1}
                aria-setsize={expected}
                style={{
                  left: `${(position % columns) * width}px`,
                  top: `${Math.floor(position / columns) * height - top + top / stretch}px`,
                  width: `${width}px`,
                  height: `${height}px`,
                }}
                onClick={() => onChoose(index)}
              >
                <Thumbnail catalogue={catalogue} index={index} />
                <span>
                  {grouped(index + 1)}{' '}
                  {isUnique && (
                    <b title="The first of its turns and mirrors in this list">unique</b>
                  )}
                </span>
              </div>
            );
          })}
      </div>
    </div>
  );
}
