import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { AddressField } from '../../shell/PublicAddress.tsx';
import { isLocal, publicLink } from '../../shell/public-address.ts';
import { COPY_REFUSED, copyText } from '../../ui/CopyButton.tsx';
import { Icon } from '../../ui/Icon.tsx';

interface ShareProps {
  lines: string[];
  /** Within the site. */
  link: string;
  isLeading: boolean;
}

const NOTES = {
  copied: 'Copied. Paste it wherever you like.',
  refused: COPY_REFUSED,
};

/** Hands the lines to the system's share sheet, or else to the clipboard. */
export function ShareButton({ lines, link, isLeading }: ShareProps): JSX.Element {
  const [outcome, setOutcome] = useState<'shared' | keyof typeof NOTES>();
  // The link is part of the text, as some apps take only one of `text` and `url`.
  const text = [...lines, publicLink(link) ?? []].flat().join('\n');

  async function send(): Promise<typeof outcome> {
    try {
      await navigator.share({ text });
      return 'shared';
    } catch (error) {
      if ((error as Error).name === 'AbortError') return undefined;
    }
    return (await copyText(text)) ? 'copied' : 'refused';
  }

  const note = outcome && outcome !== 'shared' && NOTES[outcome];
  return (
    <>
      <button
        type="button"
        class={isLeading ? 'primary' : undefined}
        onClick={async () => setOutcome(await send())}
      >
        <Icon name="share" />
        Share
      </button>
      <div class="shared" aria-live="polite">
        {note && (
          <>
            <p class="note">{note}</p>
            <pre>{text}</pre>
          </>
        )}
        {outcome && isLocal(location) && <AddressField />}
      </div>
    </>
  );
}
