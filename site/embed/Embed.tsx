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
  name: 'link' | 'element' | 'iframe';
  use: string;
  text: string | undefined;
}

function Snippet({ name, use, text }: SnippetProps): JSX.Element {
  const id = useUniqueId();
  return (
    <div class="field snippet">
      <label for={id}>
        <b>
          As {name === 'link' ? 'a' : 'an'} {name}
        </b>
        , {use}
      </label>
      {text && <CopyButton label={`Copy the ${name}`} text={() => text} />}
      <textarea
        id={id}
        readOnly
        rows={name === 'link' ? 2 : 3}
        value={text ?? ''}
        placeholder="It needs the public address of the site."
        onFocus={(event) => event.currentTarget.select()}
      />
    </div>
  );
}

function EmbedDialog({ offers, onClose }: { offers: Offer[]; onClose(): void }): JSX.Element {
  const [chosen, setChosen] = useState(0);
  // The one-file page may be hosted without the files that other pages load.
  const mustAsk = IS_ONE_FILE || isLocal(location);
  const page = mustAsk ? pageIn(typedAddress.value) : location.href;
  const { link, element, frame } = snippetsFor(offers[chosen] as Offer, page);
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
      <Snippet
        name="link"
        use="for course systems such as Moodle, which may remove scripts and frames"
        text={link}
      />
      <Snippet name="element" use="for your own notes and slides" text={element} />
      <Snippet name="iframe" use="for a page that allows frames but no scripts" text={frame} />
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
