import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { copyText } from './files.ts';
import { Icon } from './Icon.tsx';

interface CopyButtonProps {
  label?: string;
  /** Called on the click, as the text may be long to make. */
  text(): string;
}

export function CopyButton({ label = 'Copy', text }: CopyButtonProps): JSX.Element {
  const [isCopied, setCopied] = useState(false);
  useEffect(() => {
    if (!isCopied) return;
    const timer = setTimeout(() => setCopied(false), 1500);
    return () => clearTimeout(timer);
  }, [isCopied]);
  return (
    <>
      <button type="button" onClick={async () => setCopied(await copyText(text()))}>
        <Icon name={isCopied ? 'check' : 'copy'} />
        {label}
      </button>
      <span class="visually-hidden" aria-live="polite">
        {isCopied ? 'Copied' : ''}
      </span>
    </>
  );
}
