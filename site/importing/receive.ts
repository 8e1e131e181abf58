import { useRef, useState } from 'preact/hooks';
import { useListeners } from '../ui/events.ts';

export type Delivery = string | File;

function givenBy(event: Event, data: DataTransfer | null): Delivery | undefined {
  const text = data?.getData('text/plain');
  const file = data?.files[0];
  // A spreadsheet puts a picture of the cells on the clipboard as well as their text, and a file
  // manager puts a file's name there.
  if (file && (event.type === 'drop' || !text || text.endsWith(file.name))) return file;
  const isTyped =
    event.target instanceof HTMLTextAreaElement ||
    (event.target instanceof HTMLInputElement && event.target.type === 'text');
  return (!isTyped && text) || undefined;
}

/** Takes what is pasted or dropped anywhere on the page. Says whether a file is being held over it. */
export function usePasteAndDrop(onGiven: (given: Delivery) => void): boolean {
  const [isOver, setOver] = useState(false);
  const latest = useRef(onGiven);
  latest.current = onGiven;
  useListeners((options) => {
    function receive(event: Event, data: DataTransfer | null): void {
      const given = givenBy(event, data);
      if (given === undefined || event.defaultPrevented) return;
      event.preventDefault();
      latest.current(given);
    }
    const listen = <Type extends keyof DocumentEventMap>(
      type: Type,
      listener: (event: DocumentEventMap[Type]) => void,
    ): void => document.addEventListener(type, listener, options);
    listen('paste', (event) => receive(event, event.clipboardData));
    listen('dragleave', () => setOver(false));
    listen('dragover', (event) => {
      event.preventDefault();
      setOver(true);
    });
    listen('drop', (event) => {
      setOver(false);
      receive(event, event.dataTransfer);
    });
  }, []);
  return isOver;
}
