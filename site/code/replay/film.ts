import type { Board, Conflict, Queens, Square } from 'nqueens-wasm';
import { grouped, isAmong } from '../../../bindings/teaching/index.ts';
import { LIMITS } from '../sandbox/job.ts';
import type { RecordedLine } from '../sandbox/protocol.ts';
import type { Recording } from '../sandbox/supervise.ts';
import type { Value } from '../sandbox/value.ts';
import { findBoard } from './boards/find.ts';

/** The board, from one change to the next. It has the program's queens, and not the given ones. */
export interface Position {
  /** The moment of the line that changed it. */
  moment: number;
  queens: Square[];
  placed: Square[];
  lifted: Square[];
  /** So far, with this one. */
  placements: number;
  isSolution: boolean;
}

/** A line that has just been run, or has just made a call. */
export interface Shot {
  line: number;
  /** Of the function. */
  name: string;
  isReturn: boolean;
  /** The calls under way. */
  depth: number;
  variables: ReadonlyMap<string, Value>;
  /** The variables that the line changed. */
  changed: readonly string[];
  position: Position;
}

export interface Film {
  board: Board;
  moments: Shot[];
  /** Empty if no board was found in the program. */
  positions: Position[];
  /** The variable that the board was read from. */
  source?: string;
  /** The moment at which the program first places an attacked queen, and does not just try her. */
  firstClash?: number;
}

const START: Position = {
  moment: -1,
  queens: [],
  placed: [],
  lifted: [],
  placements: 0,
  isSolution: false,
};

const outside = (some: Square[], others: Square[]): Square[] =>
  some.filter((queen) => !isAmong(queen, others));

export const conflictsOf = (
  engine: Queens,
  board: Board,
  queens: Square[],
): IterableIterator<Conflict, undefined> =>
  engine.conflicts({ ...board, queens: [...(board.queens ?? []), ...queens] });

/**
 * Some right programs put a queen on each square of a row in turn, and only then look. For them,
 * an attacked queen is a mistake once the next is placed beside her. Others try whole boards.
 */
function firstClashIn(
  positions: Position[],
  hasClash: (queens: Square[]) => boolean,
): number | undefined {
  const placings = positions.filter(({ placed }) => placed.length > 0);
  const isFirstOrNext = ({ placed: [queen], queens }: Position, index: number): boolean => {
    const isInRow = (other: Square): boolean => other.row === queen?.row;
    const before = placings[index - 1]?.queens.find(isInRow);
    return queens.filter(isInRow).length === 1 && queen?.col === (before ? before.col + 1 : 0);
  };
  const isKept = ({ queens }: Position, index: number): boolean =>
    outside(queens, placings[index + 1]?.queens ?? []).length === 0;
  const goesOnIfSafe = (position: Position, index: number): boolean =>
    position.isSolution || hasClash(position.queens) || isKept(position, index);
  const triesEverySquare =
    placings.length > 2 &&
    placings.every(isFirstOrNext) &&
    placings.slice(0, -1).every(goesOnIfSafe);
  const sizes = new Set(placings.map(({ queens }) => queens.length));
  const isOneToARow = ({ queens }: Position): boolean =>
    new Set(queens.map(({ row }) => row)).size === queens.length;
  const triesWholeBoards =
    sizes.size === 1 &&
    placings.some(({ isSolution }) => isSolution) &&
    placings.every(isOneToARow);
  if (triesWholeBoards) return undefined;
  return placings.find(
    (position, index) =>
      hasClash(position.queens) && (!triesEverySquare || isKept(position, index)),
  )?.moment;
}

function momentsOf(steps: RecordedLine[], positions: Position[]): Shot[] {
  const frames = new Map<number, ReadonlyMap<string, Value>>();
  const before = steps.map(({ frame, changed, gone, isReturn }) => {
    let variables = frames.get(frame) ?? new Map<string, Value>();
    if (changed.length + gone.length > 0) {
      variables = new Map([...variables, ...changed].filter(([name]) => !gone.includes(name)));
    }
    const depth = frames.set(frame, variables).size;
    if (isReturn) frames.delete(frame);
    return { variables, depth };
  });
  let reached = -1;
  return steps.map(({ line, name, isReturn, frame }, index) => {
    while ((positions[reached + 1]?.moment ?? Infinity) <= index) reached++;
    // What a line has done is seen at the next step.
    const next = steps[index + 1]?.frame === frame ? index + 1 : undefined;
    const { variables, depth } = before[next ?? index] as (typeof before)[number];
    const changed = next ? (steps[next]?.changed.map(([variable]) => variable) ?? []) : [];
    const position = positions[reached] ?? START;
    return { line, name, isReturn, depth, variables, changed, position };
  });
}

export function filmOf(engine: Queens, recording: Recording, board: Board): Film {
  const needed = board.size - (board.queens?.length ?? 0);
  const hasClash = (queens: Square[]): boolean => !conflictsOf(engine, board, queens).next().done;
  const { steps: all, failure } = recording;
  // An error ends every call on its way out, and the film ends before that, where it happened.
  const steps = failure
    ? all.slice(0, all.findLastIndex(({ isReturn }) => !isReturn) + 1 || 1)
    : all;
  const reading = findBoard({
    steps,
    board,
    hasClash,
    isCutShort: !!failure || !!recording.isFull,
  });
  const positions: Position[] = [];
  for (const { step, queens } of reading?.track ?? []) {
    const last = positions.at(-1) ?? START;
    const [placed, lifted] = [outside(queens, last.queens), outside(last.queens, queens)];
    if (placed.length + lifted.length === 0) continue;
    positions.push({
      moment: Math.max(step - 1, 0),
      queens,
      placed,
      lifted,
      placements: last.placements + Math.sign(placed.length),
      isSolution: queens.length === needed && !hasClash(queens),
    });
  }
  return {
    board,
    moments: momentsOf(steps, positions),
    positions,
    source: reading?.name,
    firstClash: firstClashIn(positions, hasClash),
  };
}

/** Why a recording stops short of the program's answer, or has nothing to show. */
export function endingOf({ steps, failure, isFull }: Recording): string | undefined {
  if (isFull) {
    return `These are the first ${grouped(steps.length)} steps, and the program went on. A recording holds at most ${grouped(LIMITS.steps)}.`;
  }
  if (!failure) return steps.length > 0 ? undefined : 'The function ran no line of your program.';
  const { name, line, message } = failure;
  const place = line ? ` on line ${line}` : '';
  const cause = name || line ? `${name ?? 'An error'}${place}: ${message}` : message;
  return steps.length > 0 ? `The recording ends early. ${cause}` : cause;
}
