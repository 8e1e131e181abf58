import { EditorView } from '@codemirror/view';
import { StyleModule } from 'style-mod';

/**
 * CodeMirror puts its styles in a <style>, which a strict CSP refuses. For a root with no head it
 * makes a constructed sheet instead, and then keeps to that. So it is first shown the page as one.
 */
export function adoptEditorStyles(): void {
  const headless = new Proxy(document, {
    get: (page, key) => (key === 'head' ? undefined : Reflect.get(page, key)),
    set: (page, key, value) => Reflect.set(page, key, value),
  });
  StyleModule.mount(headless, []);
}

/**
 * Where typing replaces coloured text, Chromium carries the colour over in a style attribute, which
 * a strict CSP refuses. So the editor makes that change itself.
 */
export const typesOverSelection = EditorView.domEventHandlers({
  beforeinput(event, view) {
    const selection = getSelection();
    const { inputType, data, cancelable } = event;
    if (inputType !== 'insertText' || !data || !cancelable || selection?.isCollapsed !== false)
      return;
    const range = selection.getRangeAt(0);
    const from = view.posAtDOM(range.startContainer, range.startOffset);
    const to = view.posAtDOM(range.endContainer, range.endOffset);
    const insert = view.state.toText(data);
    const typed = () =>
      view.state.update({
        changes: { from, to, insert },
        selection: { anchor: from + insert.length },
        userEvent: 'input.type',
        scrollIntoView: true,
      });
    // One of these puts brackets round the selection.
    const handlers = view.state.facet(EditorView.inputHandler);
    if (!handlers.some((handle) => handle(view, from, to, data, typed))) view.dispatch(typed());
    return true;
  },
});
