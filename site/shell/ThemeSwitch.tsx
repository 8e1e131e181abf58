import { effect, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { IconButton } from '../ui/Icon.tsx';
import { preference } from './storage.ts';

type Theme = 'light' | 'dark';

const query = matchMedia('(prefers-color-scheme: dark)');
const systemTheme = signal<Theme>(query.matches ? 'dark' : 'light');
query.addEventListener('change', () => {
  systemTheme.value = query.matches ? 'dark' : 'light';
});

const choice = preference('theme', ['system', 'light', 'dark']);
const theme = (): Theme => (choice.value === 'system' ? systemTheme.value : choice.value);

effect(() => {
  document.documentElement.dataset.theme = theme();
});

export function ThemeSwitch(): JSX.Element {
  const other = theme() === 'dark' ? 'light' : 'dark';
  return (
    <IconButton
      icon={other === 'dark' ? 'moon' : 'sun'}
      label={`Switch to the ${other} theme`}
      isQuiet
      onClick={() => {
        // Switching back to the system's own theme goes back to following it.
        choice.value = other === systemTheme.value ? 'system' : other;
      }}
    />
  );
}
