import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from '../../ui/Icon.tsx';
import { KEY_LIST, type KeyList, QUIZ_KEY_LIST } from './keys.ts';
import type { Player } from './player.ts';

function KeyDialog({ list, onClose }: { list: KeyList; onClose(): void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="card key-list" aria-label="Keys" onClose={onClose}>
      <div class="panel-heading">
        <h2>Keys</h2>
        <IconButton icon="close" label="Close" isQuiet onClick={() => dialog.current?.close()} />
      </div>
      <dl>
        {list.map(([keys, effect]) => (
          <div key={keys}>
            <dt>{keys}</dt>
            <dd>{effect}</dd>
          </div>
        ))}
      </dl>
    </dialog>
  );
}

export function KeyHelp({ player, more = [] }: { player: Player; more?: KeyList }): JSX.Element {
  const { isListingKeys } = player.state;
  const listKeys = (isListing: boolean) => (): void => {
    isListingKeys.value = isListing;
  };
  return (
    <>
      <IconButton icon="help" label="List the keys" isQuiet onClick={listKeys(true)} />
      {isListingKeys.value && (
        <KeyDialog
          list={[...(player.quiz.value ? QUIZ_KEY_LIST : KEY_LIST), ...more]}
          onClose={listKeys(false)}
        />
      )}
    </>
  );
}
