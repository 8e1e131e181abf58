import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { writeAddress } from '../../shell/address.ts';
import type { ParamReader } from '../../shell/params.ts';
import { tabStore } from '../../shell/session.ts';
import { SizeSelect } from '../../ui/Fields.tsx';
import { useEngine } from '../../widgets/engine.ts';
import { type Checked, check, LARGEST_CHECKED } from './checking.ts';
import { Findings } from './Findings.tsx';
import './check.css';

const USUAL_SIZE = 8;

/** The text stays with the tab, as it can be far too long for an address. */
const { recall, remember } = tabStore('check', 1);

export function CheckAnswer({ reader }: { reader: ParamReader }): JSX.Element {
  const engine = useEngine();
  const [size, setSize] = useState(() => reader.number('n', 1, LARGEST_CHECKED, USUAL_SIZE));
  const [text, setText] = useState(() => String(recall('text') ?? ''));
  const [checked, setChecked] = useState<Checked | undefined>(() =>
    text && recall('checked-size') === size ? check(engine, text, size) : undefined,
  );
  useEffect(() => {
    writeAddress('code', { tab: 'check', n: size === USUAL_SIZE ? undefined : size }, 'replace');
  }, [size]);

  /** A verdict lasts only as long as its text and its size. */
  function show(shownSize: number, result?: Checked): void {
    setSize(shownSize);
    setChecked(result);
    remember('checked-size', result ? shownSize : 0);
  }

  function checkNow(): void {
    const result = check(engine, text, size);
    show(result.size, result);
  }

  return (
    <div class="check-answer">
      <div class="check-form">
        <h1>Check my answer</h1>
        <p>
          Wrote it in another language? Paste what your program prints: lists, grids, pairs, chess
          squares, digits or just the total.
        </p>
        <div class="field">
          <label for="output">Your program's output</label>
          <textarea
            id="output"
            rows={12}
            wrap="off"
            spellcheck={false}
            autocapitalize="off"
            placeholder={'[1, 3, 0, 2]\n[2, 0, 3, 1]\nFound 2 solutions'}
            value={text}
            onInput={({ currentTarget: { value } }) => {
              setText(value);
              remember('text', value);
              show(size);
            }}
          />
        </div>
        <div class="cluster">
          <SizeSelect value={size} least={1} most={LARGEST_CHECKED} onChange={show} />
          <button type="button" class="primary" onClick={checkNow}>
            Check my answer
          </button>
        </div>
      </div>
      <div class="check-result">
        <p role="status" aria-label="Verdict" class={checked?.isRight ? 'right' : undefined}>
          {checked?.verdict}
        </p>
        {checked?.report && checked.write && (
          <Findings engine={engine} report={checked.report} write={checked.write} />
        )}
      </div>
    </div>
  );
}
