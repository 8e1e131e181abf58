import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { IS_ONE_FILE } from '../shell/offline.ts';
import { CopyButton } from '../ui/CopyButton.tsx';
import { Segments, TextField } from '../ui/Fields.tsx';
import { Icon, IconButton } from '../ui/Icon.tsx';
import { useUniqueId } from '../ui/ids.ts';
import { folderOf, type Offer, snippetsFor } from './snippets.ts';
import './embed.css';

interface SnippetProps {
  name: string;
  use: string;
  text: string;
}

function Snippet({ name, use, text }: SnippetProps): JSX.Element {
  const id = useUniqueId();
  return (
    <div class="field snippet">
      <label for={id}>
        <b>As an {name}</b>, {use}
      </label>
      <textarea
        id={id}
        readOnly
        rows={4}
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="cluster">
        <CopyButton label={`Copy the ${name}`} text={() => text} />
      </div>
    </div>
  );
}

/** A page on the disk has no address that another could load. */
function SiteField({
  value,
  onInput,
}: {
  value: string;
  onInput(text: string): void;
}): JSX.Element {
  return (
    <TextField label="Address of the site" inputMode="url" value={value} onInput={onInput}>
      This is the site as one file, which other pages cannot load. Say where the whole site is
      hosted, or leave this empty and copy its element.js, embed.html, embed.js and embed.css beside
      your page.
    </TextField>
  );
}

function EmbedDialog({ offers, onClose }: { offers: Offer[]; onClose(): void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [chosen, setChosen] = useState(0);
  const [site, setSite] = useState(IS_ONE_FILE ? '' : new URL('.', location.href).href);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const { element, frame } = snippetsFor(offers[chosen] as Offer, folderOf(site));
  return (
    <dialog ref={dialog} class="card embed" aria-label="Embed" onClose={onClose}>
      <div class="stack">
        <header>
          <h2>Put this in your own page</h2>
          <IconButton icon="close" label="Close" isQuiet onClick={() => dialog.current?.close()} />
        </header>
        {offers.length > 1 && (
          <Segments
            label="Show it as"
            value={chosen}
            options={offers.map(({ label }, index) => [index, label] as const)}
            onChange={(index) => setChosen(index)}
          />
        )}
        {IS_ONE_FILE && <SiteField value={site} onInput={setSite} />}
        <Snippet name="element" use="for notes and slides" text={element} />
        <Snippet
          name="iframe"
          use="for systems that allow no script, such as Moodle"
          text={frame}
        />
      </div>
    </dialog>
  );
}

interface EmbedProps {
  /** Called on the click, for that moment. There is at least one, and the first is shown first. */
  offers(): Offer[];
  /** Makes it less prominent. */
  isQuiet?: boolean;
}

/** The button that gives the snippets for what is on show. */
export function Embed({ offers, isQuiet }: EmbedProps): JSX.Element {
  const [shown, setShown] = useState<Offer[]>();
  return (
    <>
      <button
        type="button"
        class={isQuiet ? 'embed-button quiet' : 'embed-button'}
        aria-haspopup="dialog"
        onClick={() => setShown(offers())}
      >
        <Icon name="embed" />
        Embed
      </button>
      {shown && <EmbedDialog offers={shown} onClose={() => setShown(undefined)} />}
    </>
  );
}
