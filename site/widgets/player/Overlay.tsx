import type { JSX } from 'preact';
import { lineOf } from '../../../bindings/teaching/index.ts';
import { Picture } from '../board/Picture.tsx';
import { QUEEN_PATH } from '../board/Queen.tsx';
import { AttackerCounts } from './AttackerCounts.tsx';
import { BLAMED, Blame } from './Blame.tsx';
import { Cut } from './genetic/Cut.tsx';
import { BEST, PairCounts } from './PairCounts.tsx';
import type { PanelProps } from './panels/panel.ts';
import './overlay.css';

/** What a method draws over its board, besides the scene. */
export function Overlay({ player, run: { search }, frame }: PanelProps): JSX.Element | null {
  const { state, step } = frame;
  if (!step || step.type === 'solution') return null;
  if (state.conflictSets)
    return <Blame frame={frame} search={search} naming={player.state.naming.value} />;
  if (state.breeding?.cut) {
    return (
      <Cut size={search.board.size} order={search.order} cut={state.breeding.cut} tinted={[]} />
    );
  }
  if (search.method.name === 'hill-climbing') return <PairCounts state={state} search={search} />;
  const line = step.type === 'try' ? lineOf(step, search.order) : undefined;
  const showsAll = player.shows('conflicts');
  if (!state.attackers || !(showsAll || line)) return null;
  return <AttackerCounts attackers={state.attackers} line={showsAll ? undefined : line} />;
}

const KEYS = [
  { name: 'backjumping', meaning: 'In the conflict set', look: 'blamed', shape: BLAMED },
  { name: 'hill-climbing', meaning: 'Fewest attacking pairs', look: 'best-moves', shape: BEST },
  { name: 'genetic', meaning: 'Of a parent', look: 'ghost-key', shape: QUEEN_PATH },
  { name: 'genetic', meaning: 'The cut', look: 'cut-key', shape: 'm0 50h100' },
];

/** Items for the legend. */
export function OverlayKey({ player }: Pick<PanelProps, 'player'>): JSX.Element[] {
  return KEYS.filter(({ name }) => player.methods.some((method) => method.name === name)).map(
    ({ meaning, look, shape }) => (
      <li key={look}>
        <Picture scene={{ size: 1, queens: [] }}>
          <path class={look} d={`M0 0${shape}`} />
        </Picture>
        {meaning}
      </li>
    ),
  );
}
