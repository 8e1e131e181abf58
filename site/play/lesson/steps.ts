// The rules of Regions, each taught by a move on a board that takes a dozen taps.
import { type Board, chessSquare, type Square } from 'nqueens-wasm';
import type { GameState } from 'nqueens-wasm/game';
import type { Stage } from 'nqueens-wasm/words';
import { isAmong } from '../../../bindings/teaching/index.ts';
import type { Progress } from '../../saved/games/progress.ts';
import { CLASHES } from '../../widgets/game/sentences.ts';

const SIZE = 4;
const [BLUE, YELLOW, RED, GREEN] = [0, 1, 2, 3];

export const LESSON_BOARD: Board = {
  size: SIZE,
  rules: 'regions',
  regions: [
    [BLUE, YELLOW, RED, RED],
    [BLUE, BLUE, RED, RED],
    [BLUE, BLUE, GREEN, GREEN],
    [BLUE, GREEN, GREEN, GREEN],
  ],
  colours: ['#6fa8f0', '#f9e765', '#e9705f', '#74c48f'],
};

const squaresNamed = (names: string): Square[] =>
  names.split(' ').map((name) => chessSquare(name, SIZE) as Square);

const step = (marks: 'queens' | 'crosses', names: string, sentence: string) => ({
  marks,
  squares: squaresNamed(names),
  sentence,
});

export const STEPS = [
  step(
    'queens',
    'b4',
    'Each colour is a region, and takes one queen. Yellow has only one square, so tap it twice.',
  ),
  step(
    'crosses',
    'a4 c4 d4 b3 b2 b1',
    'Each row and column takes one queen too. Tap or swipe to cross out the rest of hers.',
  ),
  step('crosses', 'a3 c3', 'Queens may not touch, even at a corner. Cross out these two.'),
  step('queens', 'd3', 'Red has one square left, so its queen goes there. Tap it twice.'),
  step('queens', 'a2 c1', 'Now place the queens of blue and green by yourself.'),
];

const SOLUTION = STEPS.flatMap(({ marks, squares }) => (marks === 'queens' ? squares : []));

export interface Guide extends Stage {
  /** How many steps are done. */
  done: number;
}

/** Whoever places a later queen needs no crosses to find her. */
function stepsDone(state: GameState): number {
  const isMade = ({ marks, squares }: (typeof STEPS)[number]): boolean =>
    squares.every((square) => isAmong(square, state[marks]));
  const isOvertaken = (index: number): boolean =>
    STEPS[index]?.marks === 'crosses' &&
    STEPS.slice(index).some((later) => later.marks === 'queens' && isMade(later));
  const next = STEPS.findIndex((each, index) => !isMade(each) && !isOvertaken(index));
  return next < 0 ? STEPS.length : next;
}

/** It follows from the marks alone, so no order of taps can confuse it. */
export function guideFor(state: GameState): Guide {
  const wrong = state.queens.filter((queen) => !isAmong(queen, SOLUTION));
  const done = Math.min(stepsDone(state), STEPS.length - Math.sign(wrong.length));
  const pointing = (sentence: string, squares: Square[], look: 'trying' | 'clash'): Guide => ({
    done,
    sentence,
    squares,
    spots: squares.map((square) => ({ ...square, look })),
  });
  if (wrong.length > 0) {
    const [clash] = state.conflicts;
    const why = clash
      ? `Two queens ${CLASHES[clash.line]}.`
      : 'With her there, the others would not fit.';
    return pointing(`${why} Tap the marked queen to lift her.`, wrong.slice(-1), 'clash');
  }
  const next = STEPS[done];
  if (!next) {
    const rules = 'one queen in each row, column and region, and no touching';
    return pointing(`Those are all the rules: ${rules}.`, [], 'trying');
  }
  const isAlone = done === STEPS.length - 1;
  const left = next.squares.filter((square) => !isAmong(square, state[next.marks]));
  return pointing(next.sentence, isAlone ? [] : left, 'trying');
}

export const isNewToRegions = ({ games, results }: Progress): boolean =>
  !games.some(({ regions, moves }) => regions && moves.length > 0) &&
  !results.some(({ rules }) => rules === 'regions');
