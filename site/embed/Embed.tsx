import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { IS_ONE_FILE } from '../shell/offline.ts';
import { AddressField } from '../shell/PublicAddress.tsx';
import { isLocal, pageIn, typedAddress } from '../shell/public-address.ts';
import { CopyButton } from '../ui/CopyButton.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Segments } from '../ui/Fields.tsx';
import { Icon } from '../ui/Icon.tsx';
import { useUniqueId } from '../ui/ids.ts';
import { type Offer, snippetsFor } from './snippets.ts';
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

function EmbedDialog({ offers, onClose }: { offers: Offer[]; onClose(): void }): JSX.Element {
  const [chosen, setChosen] = useState(0);
  // The one-file page may be hosted without the files that other pages load.
  const mustAsk = IS_ONE_FILE || isLocal(location);
  const page = mustAsk ? pageIn(typedAddress.value) : location.href;
  const { element, frame } = snippetsFor(
    offers[chosen] as Offer,
    page ? new URL('.', page).href : '',
  );
  return (
    <Dialog title="Put this in your own page" label="Embed" onClose={onClose}>
      {offers.length > 1 && (
        <Segments
          label="Show it as"
          value={chosen}
          options={offers.map(({ label }, index) => [index, label] as const)}
          onChange={(index) => setChosen(index)}
        />
      )}
      {mustAsk && (
        <AddressField>
          Your readers cannot load anything from this copy. Say where the whole site is hosted, or
          leave this empty and copy its element.js, embed.html, embed.js, embed.css and
          THIRD-PARTY-LICENSES.txt beside your page.
        </AddressField>
      )}
      <Snippet name="element" use="for notes and slides" text={element} />
      <Snippet name="iframe" use="for systems that allow no script, such as Moodle" text={frame} />
    </Dialog>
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
