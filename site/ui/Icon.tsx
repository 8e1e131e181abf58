import type { JSX } from 'preact';

// Outlines on a grid of 24.
const PATHS = {
  back: 'm14.5 6-6 6 6 6',
  bin: 'M5 7h14M9.5 7V4h5v3M7 7l1 13h8l1-13',
  rewind: 'M11.5 7v10L4 12zM19.5 7v10L12 12z',
  check: 'm5 12.5 4.5 4.5L19 7.5',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  download: 'M12 4v11m-5-4.5 5 5 5-5M5 20h14',
  embed: 'm8 8-4 4 4 4m8-8 4 4-4 4M13.5 5.5l-3 13',
  upload: 'M12 16V5m-5 4.5 5-5 5 5M5 20h14',
  undo: 'M9 5 4 10l5 5M4 10h10.5a4.5 4.5 0 0 1 0 9H11',
  redo: 'm15 5 5 5-5 5m5-5H9.5a4.5 4.5 0 0 0 0 9H13',
  restart: 'M4.5 13a7.5 7.5 0 1 0 1.8-5.9L4 9.5M4 4.5v5h5',
  hint: 'M9.5 17c0-3-3.5-3.5-3.5-8a6 6 0 0 1 12 0c0 4.5-3.5 5-3.5 8zM10 21h4',
  indent: 'M4 5h16m-8 7h8M4 19h16M4 9l3.5 3L4 15',
  outdent: 'M4 5h16m-8 7h8M4 19h16M7.5 9 4 12l3.5 3',
  link: 'm9.5 14.5 5-5M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13m-4 4-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11',
  print: 'M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z',
  fullScreen: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
  help: 'M8.5 9a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1.2-1.5 2.3M12 19h.01',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  zoomIn: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zm5 11.5L20 20M8 10.5h5M10.5 8v5',
  zoomOut: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zm5 11.5L20 20M8 10.5h5',
  menu: 'M4 6.5h16M4 12h16M4 17.5h16',
  calendar: 'M4 6h16v14H4zM4 10.5h16M8 3.5v4m8-4v4',
  share: 'M12 14V3.5M8.5 7 12 3.5 15.5 7M8 10.5H5V20h14v-9.5h-3',
  shield: 'm12 4 7 2.5V12c0 4-3 7-7 8.5C8 19 5 16 5 12V6.5z',
  close: 'm6 6 12 12M18 6 6 18',
  end: 'm7 6 6 6-6 6M17 6v12',
  forward: 'm9.5 6 6 6-6 6',
  moon: 'M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z',
  pause: 'M8.5 6v12M15.5 6v12',
  play: 'M8 5.5v13L18.5 12z',
  settings: 'M4 8h9m4 0h3M4 16h3m4 0h9M15 5v6M9 13v6',
  start: 'm17 6-6 6 6 6M7 6v12',
  sun: 'M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM12 2.5v2m0 15v2M2.5 12h2m15 0h2M5.3 5.3l1.4 1.4m10.6 10.6 1.4 1.4m0-13.4-1.4 1.4M6.7 17.3l-1.4 1.4',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  isQuiet?: boolean;
  /** The button keeps the keyboard's focus, which a disabled one would drop. */
  isUnavailable?: boolean;
  onClick(): void;
}

export function IconButton({
  icon,
  label,
  isQuiet,
  isUnavailable,
  onClick,
}: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={isQuiet ? 'icon-button quiet' : 'icon-button'}
      aria-label={label}
      title={label}
      aria-disabled={isUnavailable}
      onClick={isUnavailable ? undefined : onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
