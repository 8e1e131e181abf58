// Finds the board among a program's variables: every reading of every variable is tried, and the
// one that looks most like a search for queens is taken. Names count for nothing.
import type { Board, Square } from 'nqueens-wasm';
import { indexOf } from '../../../../bindings/teaching/index.ts';
import type { RecordedLine } from '../../sandbox/protocol.ts';
import { FORMS, LETTERED, NUMBERINGS } from './forms.ts';
import { candidatesIn, type Sighting, sightingsOf } from './sightings.ts';
import {
  type Assignment,
  movesIn,
  recursiveFunctions,
  type Track,
  trackOf,
  trackOfColumnsInUse,
  trackOfMoves,
} from './tracks.ts';

export interface Candidate {
  /** The variable's name, or none for calls of `show`. */
  name?: string;
  /** Without the given queens, and with no entry that repeats the one before. */
  track: Track;
}

export interface Evidence {
  steps: readonly RecordedLine[];
  board: Board;
  /** Whether any two attack each other, or a given queen. */
  hasClash(queens: Square[]): boolean;
  /** The program failed or was stopped, so a single queen may be all there is to see. */
  isCutShort: boolean;
}

interface Rated extends Candidate {
  score: number;
  clashes: number;
  /** It belongs to a function that the search only calls on, and which may not see every queen. */
  isHelpers?: boolean;
}

const keyOf = (queens: Square[], size: number): string =>
  queens
    .map((queen) => indexOf(queen, size))
    .sort((a, b) => a - b)
    .join();

function tidied(track: Track, { size, queens: givens = [] }: Board): Track {
  const given = new Set(givens.map((queen) => indexOf(queen, size)));
  let last: string | undefined;
  return track.flatMap(({ step, queens: all }) => {
    const squares = new Map(all.map((queen) => [indexOf(queen, size), queen]));
    const queens = [...squares].flatMap(([index, queen]) => (given.has(index) ? [] : [queen]));
    const [before, key] = [last, keyOf(queens, size)];
    last = key;
    return key === before ? [] : [{ step, queens }];
  });
}

/** A search mostly adds a safe queen to a position that it has had, or else tries whole boards. */
function rated(name: string | undefined, whole: Track, isSure: boolean, search: Evidence): Rated[] {
  const { board, hasClash, isCutShort } = search;
  const { size } = board;
  const needed = size - (board.queens?.length ?? 0);
  const track = tidied(whole, board);
  const seen = new Set(['']);
  let [score, clashes] = [0, 0];
  let [isSolved, isPlausible, isErratic] = [false, false, false];
  for (const [index, { queens }] of track.entries()) {
    const key = keyOf(queens, size);
    if (seen.has(key)) {
      isErratic ||= queens.length > 0 && queens.length >= (track[index - 1]?.queens.length ?? 0);
      continue;
    }
    const without = (queen: Square): Square[] => queens.filter((other) => other !== queen);
    const isFull = queens.length === needed;
    const hasGrown =
      queens.length <= needed && queens.some((queen) => seen.has(keyOf(without(queen), size)));
    const isPermutation = isFull && new Set(queens.map(({ col }) => col)).size === needed;
    const isSafe = (hasGrown || isPermutation) && !hasClash(queens);
    if (hasGrown) score += isSafe ? 2 : 0;
    else if (isPermutation) score += 1;
    if (!isSafe) clashes++;
    else if (isFull) score += size;
    isErratic ||= queens.some(({ row }) => row >= queens.length + size - needed);
    isSolved ||= isSafe && isFull;
    isPlausible ||= (isSafe && (queens.length > 1 || needed <= 2)) || (hasGrown && isFull);
    seen.add(key);
  }
  // Small numbers of any kind can be read as columns, but a search skips no row, and
  // places no position twice.
  const isConvincing =
    isSure ||
    isSolved ||
    (isPlausible && !isErratic) ||
    (isCutShort && track[0]?.queens.length === 0);
  return isConvincing && seen.size > 1 ? [{ name, track, score, clashes }] : [];
}

const best = (readings: Rated[]): Rated | undefined =>
  readings.sort(
    (a, b) =>
      b.score - a.score ||
      Number(!!a.isHelpers) - Number(!!b.isHelpers) ||
      a.clashes - b.clashes ||
      b.track.length - a.track.length,
  )[0];

/** What the program itself has put on show: `show(board)`, or else `show(row, col)`. */
function shownBoard(search: Evidence): Candidate | undefined {
  const { steps, board } = search;
  const sightings: Sighting[] = [];
  const moves: Assignment[] = [];
  steps.forEach(({ shown: [first, second] }, step) => {
    if (typeof first === 'number' && typeof second === 'number') {
      moves.push({ step, entries: [[first, second]] });
    } else if (first !== undefined) sightings.push({ step, value: first });
  });
  const tracks = [
    ...FORMS.map((form) => trackOf(sightings, form, board.size)),
    ...NUMBERINGS.map((numbering) => trackOfMoves(steps, moves, numbering, board, true)),
  ];
  return best(tracks.flatMap((track) => (track ? rated(undefined, track, true, search) : [])));
}

export function findBoard(search: Evidence): Candidate | undefined {
  const { steps, board } = search;
  const shown = shownBoard(search);
  if (shown) return shown;

  const searching = recursiveFunctions(steps).add(steps[0]?.name ?? '');
  const variables = candidatesIn(steps).map((variable) => {
    const sightings = sightingsOf(steps, variable);
    return { ...variable, sightings, moves: movesIn(steps, sightings) };
  });
  type Followed = (typeof variables)[number];
  const readAll = (read: (variable: Followed) => Track | undefined, isSure = false): Rated[] =>
    variables.flatMap((variable) => {
      const track = read(variable);
      const readings = track ? rated(variable.name, track, isSure, search) : [];
      return readings.map((reading) => ({ ...reading, isHelpers: !searching.has(variable.owner) }));
    });
  const boards = [
    ...FORMS.flatMap((form) =>
      readAll(({ sightings }) => trackOf(sightings, form, board.size), form === LETTERED),
    ),
    ...NUMBERINGS.flatMap((numbering) =>
      readAll(({ moves }) => moves[0] && trackOfMoves(steps, moves, numbering, board)),
    ),
  ];
  return best(boards) ?? best(readAll(({ sightings }) => trackOfColumnsInUse(sightings, board)));
}
