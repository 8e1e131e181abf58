import type { Hint, Marks, NormalBoard, Square } from 'nqueens-wasm';
import { engine } from '../shell/engine.ts';
import type { Scene } from '../widgets/board/scene.ts';
import { chessName, isSameSquare, lineName } from '../widgets/board/squares.ts';
import { type Change, CROSS, type Mark, NOTHING, QUEEN } from './moves.ts';

/** One stage of a hint: what is said, and what is drawn over the game. */
export interface Stage extends Pick<Scene, 'lines' | 'spots' | 'rays'> {
  sentence: string;
  /** Supposed queens, in order. */
  ghosts?: Square[];
}

export interface Advice {
  where: Stage;
  why: Stage;
  change: Change;
  /** The reasoning is about free squares, so the attacked ones are shaded. */
  needsShading?: boolean;
}

export const NO_SOLUTION = 'This board has no solution, wherever the queens go.';

/** For advice about one square, whose row is where to look. */
function pointTo(square: Square, size: number, mark: Mark, where: string, why: string): Advice {
  const line = { row: square.row };
  const isQueen = mark === QUEEN;
  return {
    where: { sentence: `Look at ${lineName(line, size)}. ${where}`, lines: [line] },
    why: {
      sentence: why,
      spots: [{ ...square, look: isQueen ? 'trying' : 'clash' }],
      ghosts: isQueen ? [square] : [],
    },
    change: `${mark}${chessName(square, size)}`,
  };
}

const toLift = (square: Square, size: number, why: string): Advice =>
  pointTo(square, size, NOTHING, 'A queen there has to move.', why);

const toErase = (square: Square, size: number, why: string): Advice =>
  pointTo(square, size, NOTHING, 'A cross there is in the way.', why);

const toPlace = (square: Square, size: number, why: string): Advice =>
  pointTo(square, size, QUEEN, 'It still needs a queen.', why);

function forClash(square: Square, by: Square, size: number): Advice {
  const [name, attacker] = [square, by].map((each) => chessName(each, size));
  return toLift(square, size, `The queen on ${attacker} attacks ${name}. Lift ${name}.`);
}

function forCross(hint: Hint & { type: 'cross' }, size: number): Advice {
  const name = chessName(hint.square, size);
  const line = lineName(hint.line, size);
  const spots = [{ ...hint.square, look: 'trying' as const }];
  const forced = hint.forced
    .map((link) => `${chessName(link.square, size)} in ${lineName(link.line, size)}`)
    .join(', then ');
  const where = forced
    ? { sentence: `Suppose a queen stood on ${name}. Follow the queens that she forces.`, spots }
    : {
        sentence: `Look at the free squares of ${line}. From where would one queen attack them all?`,
        lines: [hint.line],
      };
  const outcome = forced ? `force ${forced}, leaving` : 'leave';
  return {
    where,
    why: {
      sentence: `A queen on ${name} would ${outcome} ${line} with no free square. Cross out ${name}.`,
      lines: [hint.line],
      spots,
      ghosts: [hint, ...hint.forced].map(({ square }) => square),
      rays: hint.attacks.map(({ square, by }) => ({ from: by, to: square })),
    },
    change: `${CROSS}${name}`,
    needsShading: true,
  };
}

/** For a board with one solution. */
export function adviceFrom(hint: Hint, size: number): Advice {
  const { square } = hint;
  const name = chessName(square, size);
  switch (hint.rule) {
    case 'clash':
      return forClash(square, hint.by, size);
    case 'wrong-queen':
      return toLift(
        square,
        size,
        `The puzzle cannot be finished with a queen on ${name}. Lift her.`,
      );
    case 'wrong-cross':
      return toErase(
        square,
        size,
        `The puzzle cannot be finished without ${name}. Erase the cross.`,
      );
    case 'reveal':
      return toPlace(
        square,
        size,
        `No short reasoning helps here. The solution has a queen on ${name}.`,
      );
    case 'last-square': {
      const line = lineName(hint.line, size);
      const lines = [hint.line];
      const sentence = `The only free square of ${line} is ${name}, so a queen goes there.`;
      return {
        where: { sentence: `Look at ${line}. How many of its squares are still free?`, lines },
        why: { sentence, lines, spots: [{ ...square, look: 'trying' }], ghosts: [square] },
        change: `${QUEEN}${name}`,
        needsShading: true,
      };
    }
    default:
      return forCross(hint, size);
  }
}

export const solveWith = (board: NormalBoard, marks: Marks, signal: AbortSignal) =>
  engine.solve(
    {
      size: board.size,
      queens: [...board.queens, ...(marks.queens ?? [])],
      blocked: [...board.blocked, ...(marks.crosses ?? [])],
    },
    { signal },
  );

async function queenToLift(
  board: NormalBoard,
  queens: Square[],
  signal: AbortSignal,
): Promise<Advice | undefined> {
  const { size } = board;
  for (const queen of queens.toReversed()) {
    if (await solveWith(board, { queens: queens.filter((other) => other !== queen) }, signal)) {
      const why = `These queens cannot be finished. Lift ${chessName(queen, size)}, and the rest can.`;
      return toLift(queen, size, why);
    }
  }
  for (const [index, queen] of queens.entries()) {
    if (await solveWith(board, { queens: queens.slice(0, index + 1) }, signal)) continue;
    const why = `More than one queen has to move. The first to rule out every solution was ${chessName(queen, size)}, so lift her.`;
    return toLift(queen, size, why);
  }
  return undefined;
}

/** For any other board: a step towards one of its solutions, or nothing if it has none. */
export async function adviceBySolving(
  board: NormalBoard,
  marks: Required<Marks>,
  signal: AbortSignal,
): Promise<Advice | undefined> {
  const { size } = board;
  const { queens, crosses } = marks;
  const standing = [...board.queens, ...queens];
  const ahead = await solveWith(board, marks, signal);
  if (ahead) {
    const row = ahead.findIndex((_, index) => !standing.some((queen) => queen.row === index));
    const square = { row, col: ahead[row] as number };
    return toPlace(square, size, `A queen on ${chessName(square, size)} leads to a solution.`);
  }
  const uncrossed = await solveWith(board, { queens }, signal);
  const cross = crosses.find(({ row, col }) => uncrossed?.[row] === col);
  if (cross) {
    const why = `Your crosses rule out every solution. One goes through ${chessName(cross, size)}, so erase that cross.`;
    return toErase(cross, size, why);
  }
  if (!(await solveWith(board, {}, signal))) return undefined;
  const clashes = [...engine.conflicts({ size, queens: standing })];
  for (const queen of queens.toReversed()) {
    const clash = clashes.find(({ a, b }) => isSameSquare(a, queen) || isSameSquare(b, queen));
    if (clash) return forClash(queen, isSameSquare(clash.a, queen) ? clash.b : clash.a, size);
  }
  return queenToLift(board, queens, signal);
}

export async function canBeFinished(
  board: NormalBoard,
  marks: Required<Marks>,
  signal: AbortSignal,
): Promise<string> {
  if (await solveWith(board, marks, signal)) return 'Yes, this can still be finished.';
  if (await solveWith(board, { queens: marks.queens }, signal)) {
    return 'Yes, but only by using a square that you have crossed out.';
  }
  const hasSolution = await solveWith(board, {}, signal);
  return hasSolution ? 'No. At least one of your queens has to move.' : NO_SOLUTION;
}
