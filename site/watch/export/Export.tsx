import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '../../ui/Icon.tsx';
import type { Player } from '../../widgets/player/player.ts';
import { ExportDialog } from './ExportDialog.tsx';

export function Export({ player }: { player: Player }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  function open(): void {
    player.playback.pause();
    setOpen(true);
  }
  return (
    <>
      <button type="button" aria-haspopup="dialog" onClick={open}>
        <Icon name="download" />
        Export a handout
      </button>
      {isOpen && <ExportDialog player={player} onClose={() => setOpen(false)} />}
    </>
  );
}
