// Looks for boards that CaDiCaL decides and `solve` does not. A number is the seed of the boards.
import assert from 'node:assert/strict';
import { completes } from '../boards.js';
import { cadicalVersion, runCadical } from '../cadical.js';
import { FAMILIES, memberOf } from '../families.js';
import { atMost, printTable, shown } from '../measure.js';

const SIZES = [30, 60, 100, 200, 500];
const RIVAL_SECONDS = 10;
/** Up to size 64, `solve` would go on for ever. On a larger board it gives up well before this. */
const PATIENCE_MS = 30_000;

/** Whether the board has a solution, or undefined if that stays open. */
async function verdictOn(queens, board) {
  try {
    const solution = await queens.solve(board, { signal: AbortSignal.timeout(PATIENCE_MS) });
    assert(solution === null || completes(solution, board), 'a solution is wrong');
    return solution !== null;
  } catch (error) {
    if (error.code === 'gave-up' || error.name === 'TimeoutError') return undefined;
    throw error;
  }
}

async function rowFor(queens, family, seed, hasRival) {
  const [verdicts, open, cliffs] = [[], [], []];
  let slowest = 0;
  for (const size of SIZES) {
    const board = memberOf(family, size, seed);
    const start = performance.now();
    const ours = await verdictOn(queens, board);
    if (ours !== undefined) slowest = Math.max(slowest, performance.now() - start);
    verdicts.push(ours);
    // A solution has been checked, and needs no second opinion.
    const theirs =
      hasRival && !ours ? runCadical(queens, board, RIVAL_SECONDS).solvable : undefined;
    if (ours === undefined) (theirs === undefined ? open : cliffs).push(size);
    else assert(!theirs, `CaDiCaL solves ${family} at size ${size}, which was refuted`);
  }
  // One board may lie at the edge of both solvers' time, but a cliff takes every size beyond it.
  const lost = `${cliffs.join(', ') || 'none'}, ${atMost(cliffs.length, 0, 1)}`;
  const counts = [true, false].map((wanted) => verdicts.filter((ours) => ours === wanted).length);
  return [family, ...counts, shown(slowest), open.join(', '), lost];
}

export async function run(queens, words) {
  const hasRival = !words.includes('no-cadical') && cadicalVersion() !== undefined;
  const seed = Number(words.find((word) => /^\d+$/.test(word)) ?? 1);
  const rows = [];
  for (const family of Object.keys(FAMILIES)) {
    rows.push(await rowFor(queens, family, seed, hasRival));
  }
  const rival = hasRival ? `CaDiCaL has ${RIVAL_SECONDS} s` : 'CaDiCaL is not run';
  printTable(`Families of boards at sizes ${SIZES.join(', ')}, with seed ${seed} (${rival})`, [
    ['family', 'solved', 'refuted', 'slowest', 'open at', 'only CaDiCaL decides'],
    ...rows,
  ]);
}
