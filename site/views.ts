import type { ComponentType } from 'preact';
import { hasPlayed } from './saved/games/progress.ts';
import { stores } from './saved/stores.ts';
import type { ViewProps } from './shell/address.ts';

export interface View {
  name: string;
  title: string;
  load(): Promise<ComponentType<ViewProps>>;
}

/** In the order of the menu. */
export const VIEWS: [View, ...View[]] = [
  { name: 'play', title: 'Play', load: async () => (await import('./play/Play.tsx')).Play },
  { name: 'watch', title: 'Watch', load: async () => (await import('./watch/Watch.tsx')).Watch },
  { name: 'code', title: 'Code', load: async () => (await import('./code/Code.tsx')).Code },
  {
    name: 'solutions',
    title: 'Solutions',
    load: async () => (await import('./solutions/Solutions.tsx')).Solutions,
  },
  { name: 'lab', title: 'Lab', load: async () => (await import('./lab/Lab.tsx')).Lab },
  { name: 'learn', title: 'Learn', load: async () => (await import('./learn/Learn.tsx')).Learn },
];

const FRONT: View = {
  name: '',
  title: 'The eight queens puzzle',
  load: async () => (await import('./front/Front.tsx')).Front,
};

function isPlayer(): boolean {
  stores.games.refresh();
  return hasPlayed(stores.games.progress.peek());
}

/** A player who arrives with no address goes to Play. Within the site, it leads to the front door. */
export function viewNamed(name: string, isArriving: boolean): View | undefined {
  if (name === '') return isArriving && isPlayer() ? VIEWS[0] : FRONT;
  return VIEWS.find((view) => view.name === name);
}
