import { type Signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { BackupButtons } from '../saved/BackupButtons.tsx';
import { KeepAdvice } from '../saved/KeepAdvice.tsx';
import { stores } from '../saved/stores.ts';
import { Select } from '../ui/Fields.tsx';
import { Icon } from '../ui/Icon.tsx';
import { notify } from '../ui/notify.ts';
import { range } from '../ui/numbers.ts';
import { useEngine } from '../widgets/engine.ts';
import { Desk } from './desk.ts';
import { EditorBox } from './editor/EditorBox.tsx';
import type { CodeEditor } from './editor/editor.ts';
import { LADDER } from './exercises/index.ts';
import { Hints } from './Hints.tsx';
import { type CodingExercise, firstCase } from './judge/exercise.ts';
import { exerciseLink } from './Ladder.tsx';
import { LANGUAGE_NAMES } from './labels.ts';
import { ResultPanel } from './ResultPanel.tsx';
import { Submissions } from './Submissions.tsx';
import type { Language } from './sandbox/job.ts';
import { HAS_PYTHON, prepare, record, run } from './sandbox/sandbox.ts';
import { Task } from './Task.tsx';
import { type Viewing, WatchMyCode } from './WatchMyCode.tsx';

interface WorkbenchProps {
  exercise: CodingExercise;
  language: Language;
  /** For Run. */
  size: Signal<number>;
  onLanguage(language: Language): void;
}

function useDesk(exercise: CodingExercise, language: Language): Desk {
  const engine = useEngine();
  const host = { engine, store: stores.programs, run, record, report: notify };
  const desk = useMemo(() => new Desk(host, exercise, language), [exercise, language]);
  useLayoutEffect(() => () => desk.close(), [desk]);
  useEffect(() => void prepare(language), [language]);
  return desk;
}

interface NextStepsProps {
  desk: Desk;
  onLine(line: number): void;
  onWatch(): void;
}

function NextSteps({ desk, onLine, onWatch }: NextStepsProps): JSX.Element | null {
  const { verdict } = desk;
  if (!verdict) return null;
  const { outcome, line, call } = verdict;
  const next = outcome === 'Accepted' && !call && LADDER[LADDER.indexOf(desk.exercise) + 1];
  return (
    <>
      {line !== undefined && (
        <button type="button" onClick={() => onLine(line)}>
          Go to line {line}
        </button>
      )}
      {outcome !== 'Accepted' && call?.name && (
        <button type="button" onClick={onWatch}>
          See it go wrong
        </button>
      )}
      {next && (
        <a class="button" href={exerciseLink(next, desk.language)}>
          Next: {next.title}
          <Icon name="forward" />
        </a>
      )}
    </>
  );
}

/** It is folded until there is something to lose. */
function YourProgress({ desk }: { desk: Desk }): JSX.Element {
  return (
    <details class="code-progress" open={desk.code.value !== desk.starter || !!desk.history[0]}>
      <summary>Your progress</summary>
      <div class="stack">
        <p class="note">
          Drafts and submissions are saved in this browser. One file carries them, with your games
          and counts, to another.
        </p>
        <KeepAdvice />
        <BackupButtons />
      </div>
    </details>
  );
}

export function Workbench({ exercise, language, size, onLanguage }: WorkbenchProps): JSX.Element {
  const engine = useEngine();
  const desk = useDesk(exercise, language);
  const editor = useSignal<CodeEditor>();
  const bench = useRef<HTMLElement>(null);
  const [viewing, setViewing] = useState<Viewing>();
  const { least, most } = exercise.sizes;

  /** On a phone the result is below the editor, and may be off the screen. */
  async function showing(work: Promise<void>): Promise<void> {
    const reveal = (): void =>
      bench.current?.querySelector('.code-result')?.scrollIntoView({ block: 'nearest' });
    reveal();
    await work;
    requestAnimationFrame(reveal);
  }
  const onRun = (): void => void showing(desk.run(size.value));
  const onSubmit = (): void => void showing(desk.submit());

  /** The editor itself is not given the focus, as a phone's keyboard would cover it. */
  function onStart(): void {
    bench.current?.focus({ preventScroll: true });
    bench.current?.scrollIntoView();
  }

  function onOpen(code: string): void {
    desk.open(code);
    editor.value?.goTo(1);
  }

  /** Opens at the call that failed, unless a larger board has been asked for. */
  function onWatch(leastSize: number): void {
    const { verdict } = desk;
    const failed = verdict?.outcome === 'Accepted' ? undefined : verdict;
    const [review, call] = [failed?.review, failed?.review ?? failed?.call];
    const program = { language, code: desk.code.value };
    setViewing(
      call && call.test.board.size >= leastSize
        ? { program, test: call.test, review }
        : { program, test: firstCase(engine, exercise, size.value) },
    );
  }

  return (
    <>
      <div class="code-columns">
        <Task exercise={exercise} language={language} onStart={onStart} />
        <section class="code-bench" aria-label="Workbench" tabIndex={-1} ref={bench}>
          <div class="code-bar">
            <Select
              label="Language"
              value={language}
              options={Object.entries(LANGUAGE_NAMES) as [Language, string][]}
              onChange={onLanguage}
            />
            <Select
              label="Board size"
              value={size.value}
              options={range(least, most).map((n) => [n, `n = ${n}`] as const)}
              onChange={(n) => {
                size.value = n;
              }}
            />
            <button type="button" class="code-watch" onClick={() => onWatch(size.value)}>
              Watch my code
            </button>
            <div class="code-actions">
              <button type="button" onClick={onRun}>
                <Icon name="play" />
                Run
              </button>
              <button type="button" class="primary" onClick={onSubmit}>
                Submit
              </button>
            </div>
          </div>
          {!HAS_PYTHON && (
            <p class={language === 'python' ? 'code-trouble' : 'note'}>
              This one-file page runs JavaScript. Python is on the full site, where this file came
              from: Export, under “Your progress”, takes your work there.
            </p>
          )}
          {stores.programs.hasUnsaved.value && (
            <p class="code-trouble">
              Your work is not saved, as this browser's storage is full or turned off. Export, under
              “Your progress”, keeps it in a file.
            </p>
          )}
          <EditorBox key={language} desk={desk} editor={editor} onRun={onRun} onSubmit={onSubmit} />
          <ResultPanel desk={desk}>
            <NextSteps
              desk={desk}
              onLine={(line) => editor.value?.goTo(line)}
              onWatch={() => onWatch(least)}
            />
          </ResultPanel>
        </section>
        <div class="code-more">
          <Hints desk={desk} onOpen={onOpen} />
          <Submissions desk={desk} onOpen={onOpen} />
          <YourProgress desk={desk} />
        </div>
      </div>
      {viewing && (
        <WatchMyCode
          exercise={exercise}
          viewing={viewing}
          onChange={setViewing}
          onClose={() => {
            setViewing(undefined);
            bench.current?.querySelector<HTMLElement>('.code-watch')?.focus();
          }}
        />
      )}
    </>
  );
}
