import { limits } from 'nqueens-wasm';
import { attackedSquares, counted } from '../../../bindings/teaching/index.ts';
import { ParamReader } from '../../shell/params.ts';
import { Board } from '../../widgets/board/Board.tsx';
import { clashesOf, sceneWithClashes } from '../../widgets/board/clashes.ts';
import type { Exhibit, Venue } from '../exhibit.ts';

export function openPosition({ engine, params, notify }: Venue): Exhibit {
  const reader = new ParamReader(params, notify);
  const board = reader.board({ most: limits.attacks, rules: engine.ruleSets });
  const showsAttacks = reader.word('attacks', ['off', 'on']) === 'on';
  const scene = {
    ...sceneWithClashes(board, clashesOf(engine, board)),
    attacked: showsAttacks ? attackedSquares(engine, board) : undefined,
  };
  const label = `A board of ${board.size} by ${board.size}, with ${counted(board.queens.length, 'queen')}`;
  return {
    draw: ({ width, height }) => (
      <div class="position" style={{ '--side': Math.min(width, height) }}>
        <Board scene={scene} label={label} />
      </div>
    ),
  };
}
