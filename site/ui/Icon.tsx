import type { JSX } from 'preact';

// Outlines on a grid of 24.
const PATHS = {
  back: 'm14.5 6-6 6 6 6',
  close: 'm6 6 12 12M18 6 6 18',
  end: 'm7 6 6 6-6 6M17 6v12',
  forward: 'm9.5 6 6 6-6 6',
  moon: 'M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z',
  pause: 'M8.5 6v12M15.5 6v12',
  play: 'M8 5.5v13L18.5 12z',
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
