import { closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
  isolateHistory,
  redo,
  undo,
} from '@codemirror/commands';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { pythonLanguage } from '@codemirror/lang-python';
import { bracketMatching, indentOnInput, indentUnit } from '@codemirror/language';
import { EditorState, StateEffect, StateField, Transaction } from '@codemirror/state';
import {
  Decoration,
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import { LONGEST_PROGRAM } from '../../saved/programs/work.ts';
import type { Language } from '../sandbox/job.ts';
import { LOOK } from './look.ts';
import { adoptEditorStyles, typesOverSelection } from './strict-csp.ts';

const SYNTAX = {
  python: [pythonLanguage, indentUnit.of('    ')],
  javascript: [javascriptLanguage, indentUnit.of('  ')],
};

const COMMANDS = { indentMore, indentLess, undo, redo };
export type EditorCommand = keyof typeof COMMANDS;

export interface EditorOptions {
  language: Language;
  code: string;
  /** The id of what describes its keys. */
  describedBy: string;
  onChange(code: string): void;
  /** A change was refused. */
  onTooLong(): void;
  onRun(): void;
  onSubmit(): void;
}

const setFaultyLine = StateEffect.define<number | undefined>();
const FAULTY = Decoration.line({ class: 'faulty-line' });

const faultyLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const effect = effects.find((candidate) => candidate.is(setFaultyLine));
    if (!effect) return docChanged ? Decoration.none : marks;
    if (effect.value === undefined) return Decoration.none;
    return Decoration.set(FAULTY.range(newDoc.line(effect.value).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Tab passes through the editor, and indents only once it has been typed or clicked in. */
const tabPassesUntilUsed = EditorView.domEventObservers({
  blur: (_, view) => view.setTabFocusMode(true),
  mousedown: (_, view) => view.setTabFocusMode(false),
  keydown({ key }, view) {
    if (!['Tab', 'Shift'].includes(key)) view.setTabFocusMode(key === 'Escape');
  },
});

export class CodeEditor {
  readonly #view: EditorView;

  constructor(parent: HTMLElement, options: EditorOptions) {
    const handled = (act: () => void) => (): boolean => {
      act();
      return true;
    };
    adoptEditorStyles();
    this.#view = new EditorView({
      parent,
      doc: options.code,
      extensions: [
        SYNTAX[options.language],
        LOOK,
        lineNumbers(),
        history(),
        indentOnInput(),
        bracketMatching(),
        closeBrackets(),
        highlightActiveLine(),
        highlightSpecialChars(),
        faultyLine,
        tabPassesUntilUsed,
        typesOverSelection,
        keymap.of([
          { key: 'Mod-Enter', run: handled(options.onRun), shift: handled(options.onSubmit) },
          { key: 'Tab', run: indentMore, shift: indentLess },
          ...closeBracketsKeymap,
          ...defaultKeymap,
          ...historyKeymap,
        ]),
        EditorView.contentAttributes.of({
          'aria-label': 'Your code',
          'aria-describedby': options.describedBy,
          tabindex: '0',
        }),
        EditorState.transactionFilter.of((change) => {
          if (change.newDoc.length <= LONGEST_PROGRAM) return change;
          options.onTooLong();
          return [];
        }),
        EditorView.updateListener.of(({ transactions, state }) => {
          const isOwn = (change: Transaction): boolean =>
            change.docChanged && !change.annotation(Transaction.remote);
          if (transactions.some(isOwn)) options.onChange(state.doc.toString());
        }),
      ],
    });
    this.#view.setTabFocusMode(true);
  }

  /** Undo brings back what was there. */
  show(code: string): void {
    const { doc } = this.#view.state;
    if (code === doc.toString()) return;
    this.#view.dispatch({
      changes: { from: 0, to: doc.length, insert: code },
      annotations: [Transaction.remote.of(true), isolateHistory.of('full')],
    });
  }

  /** An error at the end of the program may be said to be on the line after it. */
  #lineNumbered(number: number) {
    const { doc } = this.#view.state;
    return doc.line(Math.min(Math.max(number, 1), doc.lines));
  }

  /** Until the next change. Only the editor scrolls to it, and not the page. */
  mark(number: number | undefined): void {
    const view = this.#view;
    const line = number === undefined ? undefined : this.#lineNumbered(number);
    view.dispatch({ effects: setFaultyLine.of(line?.number) });
    if (!line) return;
    view.requestMeasure({
      read: () => view.lineBlockAt(line.from).top - view.scrollDOM.clientHeight / 2,
      write: (top) => view.scrollDOM.scrollTo({ top }),
    });
  }

  goTo(number: number): void {
    const anchor = this.#lineNumbered(number).to;
    this.#view.dispatch({ selection: { anchor }, scrollIntoView: true });
    this.#view.focus();
  }

  perform(command: EditorCommand): void {
    COMMANDS[command](this.#view);
  }

  destroy(): void {
    this.#view.destroy();
  }
}
