import type { ComponentType } from 'preact';
import type { ViewProps } from './shell/address.ts';

export interface View {
  name: string;
  title: string;
  load(): Promise<ComponentType<ViewProps>>;
}

/** In the order of the menu. The first is the opening view. */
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
