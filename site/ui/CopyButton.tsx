import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Icon } from './Icon.tsx';

export const COPY_REFUSED =
  'This browser did not allow copying. Select the text and copy it by hand.';

/** Says whether the browser allowed it. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

interface CopyButtonProps {
  label?: string;
  /** Called on the click, as the text may be long to make. Without one, nothing is copied. */
  text(): string | undefined;
}

export function CopyButton({ label = 'Copy', text }: CopyButtonProps): JSX.Element {
  const [isCopied, setCopied] = useState(false);
  const [isRefused, setRefused] = useState(false);
  useEffect(() => {
    if (!isCopied) return;
    const timer = setTimeout(() => setCopied(false), 1500);
    return () => clearTimeout(timer);
  }, [isCopied]);

  async function copy(copied: string | undefined): Promise<void> {
    if (copied === undefined) return;
    const isAllowed = await copyText(copied);
    if (isAllowed) setCopied(true);
    setRefused(!isAllowed);
  }

  return (
    <>
      <button type="button" onClick={() => copy(text())}>
        <Icon name={isCopied ? 'check' : 'copy'} />
        {label}
      </button>
      <span class="visually-hidden" aria-live="polite">
        {isCopied ? 'Copied' : ''}
      </span>
      {isRefused && (
        <span class="note" role="alert">
          {COPY_REFUSED}
        </span>
      )}
    </>
  );
}
