import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { TASKS, type Task } from '../../../bindings/teaching/index.ts';
import { writeAddress } from '../../shell/address.ts';
import { boardParams, type ParamReader } from '../../shell/params.ts';
import { tabStore } from '../../shell/session.ts';
import { Select, SizeSelect, TextField } from '../../ui/Fields.tsx';
import { Picture } from '../../widgets/board/Picture.tsx';
import { useEngine } from '../../widgets/engine.ts';
import { type Checked, check, LARGEST_CHOSEN } from './checking.ts';
import { Findings } from './Findings.tsx';
import { boardWith, givensAsText } from './givens.ts';
import './check.css';

const USUAL_SIZE = 8;

const TASK_NAMES = [
  ['all', 'Every solution'],
  ['one', 'One solution'],
  ['count', 'The total'],
] as const;

/** The text stays with the tab, as it can be far too long for an address. */
const { recall, remember } = tabStore('check', 1);

interface Form {
  task: Task;
  size: number;
  givens: string;
  text: string;
}

function formOf(reader: ParamReader): Form {
  const task = reader.word('task', TASKS);
  const board = reader.board(LARGEST_CHOSEN[task]);
  return {
    task,
    size: board.size,
    givens: givensAsText(board),
    text: String(recall('text') ?? ''),
  };
}

export function CheckAnswer({ reader }: { reader: ParamReader }): JSX.Element {
  const engine = useEngine();
  const [form, setForm] = useState(() => formOf(reader));
  const { task, size, givens, text } = form;
  const [wasGiven] = useState(givens !== '');
  const problem = useMemo(() => boardWith(engine, givens, size), [engine, givens, size]);
  const board = typeof problem === 'string' ? undefined : problem;
  /** A verdict lasts only as long as the form that it is about. */
  const [asked, setAsked] = useState(() =>
    text && recall('checked-size') === size ? form : undefined,
  );
  const [answer, setAnswer] = useState<{ form: Form; checked: Checked }>();
  const checked = answer?.form === form ? answer.checked : undefined;

  useEffect(() => {
    const params = { ...boardParams(board ?? { size }), n: size === USUAL_SIZE ? undefined : size };
    writeAddress(
      'code',
      { tab: 'check', task: task === 'all' ? undefined : task, ...params },
      'replace',
    );
  }, [task, size, board]);

  useEffect(() => remember('checked-size', checked ? size : 0), [checked, size]);

  useEffect(() => {
    if (asked !== form) return;
    if (!board)
      return setAnswer({ form, checked: { size, isRight: false, verdict: String(problem) } });
    let isCurrent = true;
    void check(engine, text, board, task).then((result) => {
      if (!isCurrent) return;
      const shown =
        result.size === size || result.size > LARGEST_CHOSEN[task]
          ? form
          : { ...form, size: result.size };
      setForm(shown);
      setAnswer({ form: shown, checked: result });
    });
    return () => {
      isCurrent = false;
    };
  }, [asked, form]);

  // On a phone the verdict is below the form. One that a reload brings back leaves the page still.
  const status = useRef<HTMLParagraphElement>(null);
  const isPressed = useRef(false);
  useEffect(() => {
    if (checked && isPressed.current) status.current?.scrollIntoView({ block: 'nearest' });
  }, [checked]);
  function ask(): void {
    isPressed.current = true;
    setAsked(form);
  }

  const change = (changes: Partial<Form>): void => setForm({ ...form, ...changes });

  return (
    <div class="check-answer">
      <div class="check-form">
        <h1>Check my answer</h1>
        <p>
          Wrote it in another language? Paste what your program prints: lists, grids, pairs, chess
          squares, digits or just the total.
        </p>
        <div class="cluster">
          <Select
            label="What was asked for"
            value={task}
            options={TASK_NAMES}
            onChange={(chosen) =>
              change({ task: chosen, size: Math.min(size, LARGEST_CHOSEN[chosen]) })
            }
          />
          <SizeSelect
            value={size}
            least={1}
            most={LARGEST_CHOSEN[task]}
            onChange={(chosen) => change({ size: chosen })}
          />
        </div>
        <details open={wasGiven}>
          <summary>If the task gave queens or blocked squares</summary>
          <div class="check-givens">
            <TextField
              label="Given queens"
              value={givens}
              inputMode="text"
              onInput={(typed) => change({ givens: typed })}
            >
              {board ? 'For example, b4 d5, or Queens: c4, Blocked: a1 f7.' : problem}
            </TextField>
            {board && givens.trim() && <Picture scene={board} />}
          </div>
        </details>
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
              change({ text: value });
              remember('text', value);
            }}
          />
        </div>
        <button type="button" class="primary" onClick={ask}>
          Check my answer
        </button>
      </div>
      <div class="check-result">
        <p
          ref={status}
          role="status"
          aria-label="Verdict"
          class={checked?.isRight ? 'right' : undefined}
        >
          {checked?.verdict ?? (asked === form ? 'Checking…' : '')}
        </p>
        {checked?.report && <Findings report={checked.report} />}
      </div>
    </div>
  );
}
