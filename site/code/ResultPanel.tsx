// biome-ignore-all lint/a11y/noNoninteractiveTabindex: a keyboard has to be able to scroll these.
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { duration } from '../ui/numbers.ts';
import { BoardFigure } from './BoardFigure.tsx';
import type { Desk, DeskState } from './desk.ts';
import type { Judgement } from './judge/judge.ts';
import type { Timing, Verdict } from './judge/verdict.ts';
import { callText } from './labels.ts';
import { Prose } from './Prose.tsx';
import type { Language } from './sandbox/job.ts';
import { textOf } from './sandbox/text.ts';

const LONGEST_SHOWN = 3000;

const clipped = (text: string): string =>
  text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;

const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);

function Waiting({ progress, size }: DeskState & { state: 'busy' }): JSX.Element {
  if (progress?.phase !== 'downloading') {
    return <p class="note">{size === undefined ? 'Starting' : `n = ${size}`}</p>;
  }
  const { loadedBytes, totalBytes } = progress;
  return (
    <>
      <progress aria-label="Fetching Python" value={loadedBytes} max={totalBytes} />
      <p class="note">
        {megabytes(loadedBytes)} of {megabytes(totalBytes)} MB. It is fetched once, and then kept.
      </p>
    </>
  );
}

function Ruling({ verdict, language }: { verdict: Judgement; language: Language }): JSX.Element {
  const { outcome, where, text, message, review, cause, notes = [] } = verdict;
  const paragraph = (words?: string, look?: string): JSX.Element | undefined =>
    words ? (
      <p key={words} class={look}>
        <Prose text={`${words} `} language={language} />
      </p>
    ) : undefined;
  return (
    <>
      <p class="code-outcome">
        <strong data-outcome={outcome}>{outcome}</strong>
        {where && ` ${where}`}
        <span class="visually-hidden">. </span>
      </p>
      {message && <p class="code-message">{clipped(message)} </p>}
      {paragraph(text)}
      {paragraph(review?.observation?.text, 'code-seen')}
      {paragraph(cause?.text, 'code-seen')}
      {notes.map((note) => paragraph(note, 'note'))}
    </>
  );
}

function Status({ result, language }: { result: DeskState; language: Language }): JSX.Element {
  if (result.state === 'judged') return <Ruling verdict={result.verdict} language={language} />;
  if (result.state === 'busy') {
    return <p>{result.progress?.phase === 'downloading' ? 'Fetching Python…' : 'Running…'}</p>;
  }
  if (result.state === 'stopped') return <p>Stopped.</p>;
  return (
    <p class="note">Run tries one size, and shows what you print. Submit judges every size.</p>
  );
}

function Race({ ms, textbookMs }: Timing): JSX.Element {
  const longest = Math.max(ms, textbookMs);
  return (
    <dl class="code-race">
      {Object.entries({ Yours: ms, Textbook: textbookMs }).map(([name, time]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <span style={{ width: `${(75 * time) / longest}%` }} />
            {duration(time)}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Call({ desk, call }: { desk: Desk; call: NonNullable<Verdict['call']> }): JSX.Element {
  const { language } = desk;
  const { name, test, value, ms, printed, isPrintedCut } = call;
  const rows = {
    Call: name && callText(name, test, language),
    Printed: printed && `${printed}${isPrintedCut ? '\n… The rest is left out.' : ''}`,
    Returned: value === undefined ? '' : clipped(textOf(value, language)),
    Took: ms !== undefined && ms >= 50 ? duration(ms) : '',
  };
  return (
    <dl class="code-call">
      {Object.entries(rows).map(
        ([name, text]) =>
          text && (
            <div key={name}>
              <dt class="note">{name}</dt>
              <dd>
                <pre tabIndex={name === 'Printed' || name === 'Returned' ? 0 : undefined}>
                  {text}
                </pre>
              </dd>
            </div>
          ),
      )}
    </dl>
  );
}

interface ResultPanelProps {
  desk: Desk;
  /** What to do next, about a verdict. */
  children: ComponentChildren;
}

export function ResultPanel({ desk, children }: ResultPanelProps): JSX.Element {
  const result = desk.result.value;
  const verdict = result.state === 'judged' ? result.verdict : undefined;
  const panel = useRef<HTMLElement>(null);
  function stop(): void {
    // The button is about to go.
    panel.current?.focus({ preventScroll: true });
    desk.stop();
  }
  return (
    <section class="code-result card" aria-label="Result" tabIndex={0} ref={panel}>
      <div class="code-ruling">
        <div role="status" aria-label="Verdict">
          <Status result={result} language={desk.language} />
        </div>
        {result.state === 'busy' && <Waiting {...result} />}
        {result.state === 'judged' && result.code !== desk.code.value && (
          <p class="note">The code has changed since this verdict.</p>
        )}
        <div class="cluster">{children}</div>
        {verdict?.timing && <Race {...verdict.timing} />}
        {verdict?.call && <Call desk={desk} call={verdict.call} />}
      </div>
      {result.state === 'busy' && (
        <button type="button" onClick={stop}>
          Stop
        </button>
      )}
      {verdict?.figure && <BoardFigure figure={verdict.figure} />}
    </section>
  );
}
