import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { SizeSelect } from '../ui/Fields.tsx';
import { grouped } from '../ui/numbers.ts';
import { Picture } from '../widgets/board/Picture.tsx';
import { squaresOf } from '../widgets/board/squares.ts';
import { useEngine } from '../widgets/engine.ts';
import { LARGEST_MARKED, type Marking, mark } from './marking.ts';

const FIRST_SHOWN = 12;

function Findings<Item>({
  title,
  items,
  show,
}: {
  title: string;
  items: Item[];
  show(item: Item): JSX.Element | string;
}): JSX.Element | null {
  const [limit, setLimit] = useState(FIRST_SHOWN);
  if (items.length === 0) return null;
  return (
    <div class="findings">
      <h4>{title}</h4>
      <ul aria-label={title}>
        {items.slice(0, limit).map((item) => (
          <li key={String(item)}>{show(item)}</li>
        ))}
      </ul>
      {items.length > limit && (
        <button type="button" onClick={() => setLimit(4 * limit)}>
          Show more of the {grouped(items.length)}
        </button>
      )}
    </div>
  );
}

export function CheckAnswer(): JSX.Element {
  const engine = useEngine();
  const [size, setSize] = useState(8);
  const [output, setOutput] = useState('');
  const [marking, setMarking] = useState<Marking>();
  function check(): void {
    const marked = mark(engine, output, size);
    setSize(marked.size);
    setMarking(marked);
  }
  return (
    <>
      <p>Paste what your own program prints: lists, grids, digits or just the count.</p>
      <div class="figure wide stack check-answer">
        <div class="field">
          <label for="output">Your program's output</label>
          <textarea
            id="output"
            rows={6}
            spellcheck={false}
            value={output}
            onInput={(event) => setOutput(event.currentTarget.value)}
          />
        </div>
        <div class="cluster">
          <SizeSelect value={size} least={1} most={LARGEST_MARKED} onChange={setSize} />
          <button type="button" class="primary" onClick={check}>
            Check my answer
          </button>
        </div>
        <p class="verdict" aria-live="polite">
          {marking?.summary}
        </p>
        {marking && (
          <>
            {marking.reading && <p class="note">{marking.reading}</p>}
            <Findings title="Invalid" items={marking.invalid} show={String} />
            <Findings title="Repeated" items={marking.repeated} show={String} />
            <Findings
              title="Missing"
              items={marking.missing}
              show={(solution) => (
                <>
                  <Picture scene={{ size: solution.length, queens: squaresOf(solution) }} />
                  {solution.join(' ')}
                </>
              )}
            />
          </>
        )}
      </div>
    </>
  );
}
