import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CopyButton } from '../ui/CopyButton.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { TextField } from '../ui/Fields.tsx';
import { isLocal, pageIn, publicLink, typedAddress } from './public-address.ts';

function remarkOn(typed: string): string {
  const page = pageIn(typed);
  if (!page) return 'That is not a web address yet. One looks like example.org/queens.';
  return isLocal(page)
    ? `${page} opens on this computer only.`
    : `Links lead to ${page}, and this browser remembers that.`;
}

/** `children` say why it is asked for, while it is empty. */
export function AddressField({ children }: { children?: ComponentChildren }): JSX.Element {
  const typed = typedAddress.value;
  return (
    <TextField
      label="Public address of the site"
      inputMode="url"
      value={typed}
      onInput={(text) => {
        typedAddress.value = text;
      }}
    >
      {typed.trim()
        ? remarkOn(typed)
        : (children ??
          'This copy is on your own computer, where nobody else can open it. Say where the site is hosted, such as example.org/queens.')}
    </TextField>
  );
}

/** Copies a link for other people. It first asks where they find the site, if that is not known. */
export function CopyLink({ label, link }: { label: string; link(): string }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  function text(): string | undefined {
    const address = publicLink(link());
    if (!address) setAsking(true);
    return address;
  }
  function copyOnEnter(event: SubmitEvent): void {
    event.preventDefault();
    (event.currentTarget as HTMLFormElement).querySelector('button')?.click();
  }
  return (
    <>
      <CopyButton label={label} text={text} />
      {isAsking && (
        <Dialog title="Where do others find the site?" onClose={() => setAsking(false)}>
          <form class="stack" onSubmit={copyOnEnter}>
            <AddressField />
            <div class="cluster">{publicLink('') && <CopyButton label={label} text={text} />}</div>
          </form>
        </Dialog>
      )}
    </>
  );
}
