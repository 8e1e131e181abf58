import type { ComponentChildren, JSX } from 'preact';
import { Picture } from './Picture.tsx';
import type { Scene } from './scene.ts';

const here = { row: 0, col: 0 };

const ENTRIES = {
  trying: ['Being tried', { lines: [{ row: 0 }], spots: [{ ...here, look: 'trying' }] }],
  newest: ['Newest queen', { queens: [{ ...here, look: 'newest' }] }],
  attacked: ['Attacked', { attacked: [here] }],
  clash: ['Clash', { queens: [{ ...here, look: 'clash' }] }],
  given: ['Given', { queens: [{ ...here, isGiven: true }] }],
  blocked: ['Blocked', { blocked: [here] }],
  cross: ['Cross', { crosses: [here] }],
  faintCross: ['Attacked', { attacked: [here], attackedLook: 'crosses' }],
  look: ['Look here', { lines: [{ row: 0 }] }],
  ghost: ['Supposed queen', { queens: [{ ...here, look: 'ghost' }] }],
  dot: ['Still free', { dots: [here] }],
  doomed: ['Ruled out', { doomed: [here] }],
} satisfies Record<string, [string, Partial<Scene>]>;

type LegendEntry = keyof typeof ENTRIES;

const ONE_REGION = { regions: [[0]], colours: ['#f7f6f3'] };

interface LegendProps {
  entries: (LegendEntry | false)[];
  hasRegions?: boolean;
  /** More items, for what is drawn over the board. */
  children?: ComponentChildren;
}

/** Each sample is a board of one square, so it cannot differ from the real thing. */
export function Legend({ entries, hasRegions, children }: LegendProps): JSX.Element {
  return (
    <ul class="legend" aria-label="Legend">
      {entries.map(
        (entry) =>
          entry && (
            <li key={entry}>
              <Picture
                scene={{ size: 1, queens: [], ...(hasRegions && ONE_REGION), ...ENTRIES[entry][1] }}
              />
              {ENTRIES[entry][0]}
            </li>
          ),
      )}
      {children}
    </ul>
  );
}
