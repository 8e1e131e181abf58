import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { download } from '../ui/files.ts';
import { inSlices } from '../ui/slices.ts';
import type { Catalogue } from './catalogue.ts';
import { LISTS, type ListName, writeList } from './lists.ts';

export function Downloads({
  catalogue,
  shown,
}: {
  catalogue: Catalogue;
  shown: Uint32Array;
}): JSX.Element {
  const writing = useRef<AbortController | undefined>(undefined);
  const [fraction, setFraction] = useState<number>();
  function cancel(): void {
    writing.current?.abort();
    setFraction(undefined);
  }
  useEffect(() => cancel, []);

  async function save(name: ListName): Promise<void> {
    cancel();
    writing.current = new AbortController();
    const file = await inSlices(
      writeList(name, catalogue, shown),
      writing.current.signal,
      setFraction,
    );
    const { size, rules } = catalogue.board;
    download(`queens-${size}${rules ? `-${rules}` : ''}.${LISTS[name].extension}`, file);
    setFraction(undefined);
  }

  return (
    <fieldset class="field">
      <legend>Download this list</legend>
      <div class="cluster downloads">
        {(Object.keys(LISTS) as ListName[]).map((name) => (
          <button
            key={name}
            type="button"
            disabled={!catalogue.isComplete}
            onClick={() => save(name)}
          >
            {name}
          </button>
        ))}
        {fraction !== undefined && (
          <>
            <progress aria-label="Writing the file" value={fraction} />
            <button type="button" onClick={cancel}>
              Cancel
            </button>
          </>
        )}
      </div>
    </fieldset>
  );
}
