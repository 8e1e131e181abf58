import { load, type Queens } from 'nqueens-wasm';
import { render } from 'preact';
import { Attributes } from '../shell/params.ts';
import { ATTRIBUTES } from './attributes.ts';
import { Frame } from './Frame.tsx';
import { holdKeys, takeKeys } from './keys.ts';
import { Showcase } from './showcase.ts';
import type { NQueensElement } from './types.ts';

/** A constructed sheet needs no leave from the page's CSP, and serves one document alone. */
const sheets = new WeakMap<Document, CSSStyleSheet[]>();

function sheetsFor(page: Document, styles: string): CSSStyleSheet[] {
  if (!sheets.has(page) && page.defaultView) {
    const sheet = new page.defaultView.CSSStyleSheet();
    sheet.replaceSync(styles);
    sheets.set(page, [sheet]);
  }
  return sheets.get(page) ?? [];
}

/** The class is made here, as a server has no HTMLElement to extend. */
export function define(name: string, styles: string): void {
  let engine: Queens | undefined;

  class Element extends HTMLElement implements Pick<NQueensElement, 'step'> {
    static readonly observedAttributes = ATTRIBUTES;

    readonly #root = this.attachShadow({ mode: 'open' });
    readonly #showcase = new Showcase((type, detail) => {
      // A copy, so that no listener can change the state that is on show.
      const init = { detail: structuredClone(detail), bubbles: true, composed: true };
      this.dispatchEvent(new CustomEvent(type, init));
    });
    /** The attributes that are still to be followed. */
    #changed = new Set(['view']);

    constructor() {
      super();
      holdKeys(this.#root);
    }

    get step(): number {
      this.#follow();
      return this.#showcase.step ?? (Number(this.getAttribute('step')) || 0);
    }

    /** Frameworks also hand over the text of an attribute, and nothing when it goes. */
    set step(step: number | string | null | undefined) {
      if (step === undefined || step === null || step === '') this.removeAttribute('step');
      else this.setAttribute('step', String(step));
    }

    override focus(options?: FocusOptions): void {
      takeKeys(this.#root, options);
    }

    connectedCallback(): void {
      // A step that was set before the element was defined hides the property.
      const early = Object.getOwnPropertyDescriptor(this, 'step');
      if (early && Reflect.deleteProperty(this, 'step')) this.step = early.value;
      this.#root.adoptedStyleSheets = sheetsFor(this.ownerDocument, styles);
      this.#follow();
      render(<Frame showcase={this.#showcase} root={this.#root} />, this.#root);
      load().then(
        (loaded) => {
          engine = loaded;
          this.#follow();
        },
        (error: Error) =>
          this.#showcase.notify(`This browser cannot show the board. ${error.message}`),
      );
    }

    disconnectedCallback(): void {
      if (!this.isConnected) render(null, this.#root);
    }

    attributeChangedCallback(attribute: string, before: string | null, after: string | null): void {
      // The viewer may have left the step since it was last set.
      if (before === after && attribute !== 'step') return;
      this.#changed.add(attribute);
      // Attributes that are set together, such as a size and its queens, are read together.
      queueMicrotask(() => this.#follow());
    }

    #follow(): void {
      const changed = this.#changed;
      if (!engine || !this.isConnected || changed.size === 0) return;
      this.#changed = new Set();
      const given = Array.from(this.attributes, ({ name, value }) => [name, value]);
      this.#showcase.follow(engine, new Attributes(given), changed);
    }
  }

  customElements.define(name, Element);
}
