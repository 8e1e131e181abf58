import type { JSX } from 'preact';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { KEY_LIST, type KeyList, QUIZ_KEY_LIST } from './keys.ts';
import type { Player } from './player.ts';

export function KeyHelp({ player, more = [] }: { player: Player; more?: KeyList }): JSX.Element {
  const { isListingKeys } = player.state;
  const listKeys = (isListing: boolean) => (): void => {
    isListingKeys.value = isListing;
  };
  return (
    <>
      <button type="button" class="quiet list-keys" aria-haspopup="dialog" onClick={listKeys(true)}>
        <Icon name="help" />
        Keys
      </button>
      {isListingKeys.value && (
        <Dialog title="Keys" onClose={listKeys(false)}>
          <dl class="key-list">
            {[...(player.quiz.value ? QUIZ_KEY_LIST : KEY_LIST), ...more].map(([keys, effect]) => (
              <div key={keys}>
                <dt>{keys}</dt>
                <dd>{effect}</dd>
              </div>
            ))}
          </dl>
        </Dialog>
      )}
    </>
  );
}
