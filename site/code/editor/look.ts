import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const wash = (colour: string, percent: number): string =>
  `color-mix(in srgb, var(${colour}) ${percent}%, transparent)`;

/** In the page's own colours, which follow its theme. */
export const LOOK = [
  EditorView.theme({
    '&': { height: '100%', backgroundColor: 'var(--card)', borderRadius: 'inherit' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller:focus-within': { outline: '2px solid var(--accent)' },
    '.cm-scroller': { fontFamily: 'var(--font-code)', lineHeight: '1.5', borderRadius: 'inherit' },
    '.cm-content': { caretColor: 'var(--ink)', paddingBlock: 'var(--gap-tight)' },
    '.cm-gutters': { border: 'none', backgroundColor: 'var(--card)', color: 'var(--ink-soft)' },
    '.cm-lineNumbers .cm-gutterElement': { minWidth: '2.25em', paddingRight: '0.5em' },
    '.cm-activeLine': { backgroundColor: 'transparent' },
    '&.cm-focused .cm-activeLine': { backgroundColor: wash('--ink', 4) },
    '&.cm-focused .cm-matchingBracket': { backgroundColor: wash('--accent', 18) },
    '.cm-specialChar': { color: 'var(--text-clash)' },
    '& .cm-content .cm-line.faulty-line': {
      backgroundColor: wash('--text-clash', 9),
      boxShadow: 'inset 3px 0 var(--text-clash)',
    },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.keyword, color: 'var(--accent)', fontWeight: '600' },
      { tag: tags.comment, color: 'var(--ink-soft)', fontStyle: 'italic' },
      { tag: tags.string, color: 'var(--text-trying)' },
      { tag: [tags.number, tags.bool, tags.null], color: 'var(--text-newest)' },
      { tag: tags.function(tags.definition(tags.variableName)), fontWeight: '600' },
    ]),
  ),
];
