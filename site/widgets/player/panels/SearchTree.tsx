import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { shortName } from '../../../../bindings/teaching/index.ts';
import { IconButton } from '../../../ui/Icon.tsx';
import { useTask } from '../../../ui/task.ts';
import { type PanelProps, sideName } from './panel.ts';
import { useSteady } from './steady.ts';
import { layoutOf, Shape, TreeDrawing } from './TreeDrawing.tsx';
import { JumpArrow } from './TreeJumps.tsx';
import { Tree, type TreeNode } from './tree.ts';
import { useViewport } from './viewport.ts';
import './tree.css';

const ZOOM = 1.3;

const keyOf = (hasJumps: boolean): JSX.Element => (
  <ul class="legend" aria-label="Key to the tree">
    {(
      [
        ['path', 'Current path'],
        ['dead', 'Dead end'],
        ['solution', 'Solution'],
        ['fold', 'Folded, with its solutions'],
      ] as const
    ).map(([kind, meaning]) => (
      <li key={kind}>
        <svg class={`node ${kind}`} viewBox="-16 -16 32 32" aria-hidden="true">
          <Shape kind={kind} />
        </svg>
        {meaning}
      </li>
    ))}
    {hasJumps && (
      <li>
        <svg class="node" viewBox="-8 -16 32 32" aria-hidden="true">
          <JumpArrow from={{ x: 0, y: 13 }} to={{ x: 0, y: -11 }} />
        </svg>
        Jump back
      </li>
    )}
  </ul>
);

export function SearchTree({ player, run, frame }: PanelProps): JSX.Element {
  const { state } = frame;
  const { size } = run.search.board;
  const [tree] = useState(() => new Tree(run));
  const [opened, setOpened] = useState<ReadonlySet<number>>(new Set());
  const latest = useTask(() => tree.at(state, opened), [state, opened]);
  const [root, aiming] = useSteady(latest, player.playback);
  const layout = useMemo(() => root && layoutOf(root, size), [root]);
  const { width = 1, height = 1 } = layout ?? {};
  const current = layout?.nodes.find(({ data }) => data.isCurrent);
  // Unfolding shifts the current node, and following it then would scroll away from the fold.
  const path = useMemo(
    () => current?.ancestors() ?? [],
    [current?.data.index, current?.data.placements],
  );
  const { box, scale, spread, isTooHigh, zoomBy, fit } = useViewport(width, height, path);
  const [across, down] = [width * spread.x, height * spread.y];

  function onPress({ kind, index, earlierSolutions }: TreeNode): void {
    if (kind === 'fold') setOpened((indices) => new Set([...indices, index]));
    else if (kind === 'solution') player.goToSolution(earlierSolutions + 1, run);
    else player.playback.goTo(index);
  }

  const drawing = useMemo(
    () =>
      layout && (
        <TreeDrawing
          layout={layout}
          spread={spread}
          size={size}
          naming={player.state.naming.value}
          onPress={onPress}
        />
      ),
    [layout, spread.x, spread.y, player.state.naming.value],
  );
  return (
    <>
      <div class="panel-heading">
        <h2>Search tree</h2>
        <IconButton icon="minus" label="Zoom out" isQuiet onClick={() => zoomBy(1 / ZOOM)} />
        <IconButton icon="plus" label="Zoom in" isQuiet onClick={() => zoomBy(ZOOM)} />
        <IconButton
          icon="restart"
          label="Fold and fit the tree"
          isQuiet
          onClick={() => {
            setOpened(new Set());
            fit();
          }}
        />
      </div>
      {isTooHigh && (
        <p class="note tree-path">
          Path:{' '}
          {[...path]
            .reverse()
            .flatMap(({ data }) =>
              data.square ? shortName(data.square, size, player.state.naming.value) : [],
            )
            .join(' ') || 'the start'}
        </p>
      )}
      <section
        ref={box}
        class="scroller tree"
        aria-label={sideName('Nodes', player, run)}
        {...aiming}
      >
        {/* biome-ignore lint/a11y/noSvgWithoutTitle: the section names it, and each node has a title. */}
        <svg width={across * scale} height={down * scale} viewBox={`0 0 ${across} ${down}`}>
          {drawing}
        </svg>
      </section>
      {keyOf(!!state.conflictSets)}
    </>
  );
}
