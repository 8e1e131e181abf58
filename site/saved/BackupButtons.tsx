import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { download } from '../ui/files.ts';
import { Icon } from '../ui/Icon.tsx';
import { notify } from '../ui/notify.ts';
import { useEngine } from '../widgets/engine.ts';
import { allOf, exported, imported, type OpenGame } from './backup.ts';
import { checkDate } from './games/daily.ts';
import { stores } from './stores.ts';

const saveAs = (name: string, text: string): void =>
  download(name, new Blob([text], { type: 'application/json' }));

/** Export and import of the games, the code and the counts, whichever view they stand in. */
export function BackupButtons({ open }: { open?: OpenGame }): JSX.Element {
  const engine = useEngine();
  const picker = useRef<HTMLInputElement>(null);
  // A view reads only its own store, and the others may have data kept aside too.
  useEffect(() => {
    for (const store of allOf(stores)) store.refresh();
  }, []);
  const keptAside = allOf(stores).flatMap((store) => store.keptAside.value);
  return (
    <div class="cluster">
      <button
        type="button"
        onClick={() => saveAs(`nqueens-progress-${checkDate()}.json`, exported(stores, open))}
      >
        <Icon name="download" />
        Export
      </button>
      <button type="button" onClick={() => picker.current?.click()}>
        <Icon name="upload" />
        Import
      </button>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={async ({ currentTarget: input }) => {
          const file = input.files?.[0];
          if (file) notify(await imported(engine, stores, file, open));
          // So that choosing the same file again counts as a change.
          input.value = '';
        }}
      />
      {keptAside.map((text, index, all) => (
        <button
          key={text}
          type="button"
          onClick={() => saveAs(`nqueens-kept-aside-${index + 1}.json`, text)}
        >
          Download data kept aside{all.length > 1 && ` (${index + 1})`}
        </button>
      ))}
    </div>
  );
}
