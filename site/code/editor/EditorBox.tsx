import { effect, type Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { grouped } from '../../../bindings/teaching/index.ts';
import { LONGEST_PROGRAM } from '../../saved/programs/work.ts';
import { Icon, type IconName } from '../../ui/Icon.tsx';
import { useUniqueId } from '../../ui/ids.ts';
import { notify } from '../../ui/notify.ts';
import type { Desk } from '../desk.ts';
import type { CodeEditor, EditorCommand } from './editor.ts';

/** For a touch screen, whose keyboard has none of these. */
const KEYS: [EditorCommand, IconName, string][] = [
  ['indentLess', 'outdent', 'Indent less'],
  ['indentMore', 'indent', 'Indent more'],
  ['undo', 'undo', 'Undo'],
  ['redo', 'redo', 'Redo'],
];

const MODIFIER = /Mac|iP/.test(navigator.platform) ? 'Cmd' : 'Ctrl';

interface EditorBoxProps {
  desk: Desk;
  /** Is given the editor, once that has been fetched. */
  editor: Signal<CodeEditor | undefined>;
  onRun(): void;
  onSubmit(): void;
}

export function EditorBox({ desk, editor, onRun, onSubmit }: EditorBoxProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const keysId = useUniqueId();
  const [hasFailed, setFailed] = useState(false);

  useLayoutEffect(() => {
    import('./editor.ts').then(
      ({ CodeEditor }) => {
        if (!box.current) return;
        editor.value = new CodeEditor(box.current, {
          language: desk.language,
          code: desk.code.peek(),
          describedBy: keysId,
          onChange: (code) => desk.edit(code),
          onTooLong: () =>
            notify(
              `A program may have up to ${grouped(LONGEST_PROGRAM)} characters, so that was not put in.`,
            ),
          onRun,
          onSubmit,
        });
      },
      () => setFailed(true),
    );
    const ends = [
      effect(() => editor.value?.show(desk.code.value)),
      effect(() => {
        const result = desk.result.value;
        if (result.state !== 'judged') editor.value?.mark(undefined);
        else if (result.code === desk.code.peek()) editor.value?.mark(result.verdict.line);
      }),
    ];
    return () => {
      for (const end of ends) end();
      editor.peek()?.destroy();
      editor.value = undefined;
    };
  }, []);

  return (
    <>
      <div class="code-editor" ref={box} data-code={desk.code.value}>
        {hasFailed && (
          <p class="code-trouble">
            The editor could not be fetched. Check the connection, then reload the page.
          </p>
        )}
      </div>
      <div class="code-keys">
        <p class="note" id={keysId}>
          {MODIFIER}+Enter runs. Escape and then Tab leaves the editor.
        </p>
        {KEYS.map(([command, icon, label]) => (
          <button
            key={command}
            type="button"
            class="icon-button"
            aria-label={label}
            // The editor keeps the focus, and so the keyboard stays up.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => editor.value?.perform(command)}
          >
            <Icon name={icon} />
          </button>
        ))}
        <button
          type="button"
          class="quiet"
          aria-disabled={desk.code.value === desk.starter}
          onClick={() => desk.open(desk.starter)}
        >
          <Icon name="restart" />
          Start over
        </button>
      </div>
    </>
  );
}
