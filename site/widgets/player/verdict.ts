import type { TraceState } from 'nqueens-wasm';
import { counted, grouped } from '../../../bindings/teaching/index.ts';
import { clashesOf } from '../board/clashes.ts';
import type { Run } from './run.ts';
import type { Settings } from './settings.ts';

interface Side {
  title: string;
  isLocal: boolean;
  /** As far as the search is known, which may be beyond the step on show. */
  end: TraceState;
}

const checksOf = ({ end }: Side): string => counted(end.checks, 'pair check');

/** Rounded down, so that it never claims too much. */
function margin(fewer: number, more: number): string {
  if (fewer === 0 || more - fewer < more / 100) return `${grouped(more - fewer)} fewer`;
  if (more < 2 * fewer) return `${Math.floor((100 * (more - fewer)) / more)}% less work`;
  const scale = more < 10 * fewer ? 10 : 1;
  return `${grouped(Math.floor((scale * more) / fewer) / scale)} times less work`;
}

/** How a search stands, where its work is not set against the other's. */
function standing(side: Side): string {
  if (side.end.outcome === 'running') return `${side.title} is not done`;
  const ending = side.end.outcome === 'gave-up' ? 'gave up' : 'was done';
  return `${side.title} ${ending} after ${checksOf(side)}`;
}

const isDone = ({ end }: Side): boolean => end.outcome === 'solved' || end.outcome === 'exhausted';

function victory(winner: Side, loser: Side): string {
  if (loser.end.outcome === 'gave-up') {
    return `${winner.title} won: it was done after ${checksOf(winner)}, and ${standing(loser)}.`;
  }
  const won = `${winner.title} won, with ${checksOf(winner)} against ${grouped(loser.end.checks)}`;
  const by = margin(winner.end.checks, loser.end.checks);
  if (loser.end.outcome === 'running') return `${won} so far: at least ${by}.`;
  const steps = `${grouped(winner.end.index)} against ${grouped(loser.end.index)}`;
  const aside = winner.end.index > loser.end.index ? ` It took more steps, though: ${steps}.` : '';
  return `${won}: ${by}.${aside}`;
}

/** A search that is still running can only add to its checks. */
const beats = (side: Side, other: Side): boolean =>
  isDone(side) && (other.end.outcome === 'gave-up' || side.end.checks < other.end.checks);

/** Who won a comparison and by how much, once either search has ended on its board. */
export function verdictOn(runs: [Run, ...Run[]], { board, until }: Settings): string | undefined {
  if (runs.every((run) => run.frame.value.state.outcome === 'running')) return undefined;
  const sides = runs.map(({ search: { method }, frontier }) => ({
    title: method.card.title,
    isLocal: method.isLocal,
    end: frontier.value,
  }));
  const [first, second] = sides as [Side, Side];
  const standings = `${standing(first)}, and ${standing(second)}.`;
  if (sides.some(({ end }) => end.outcome === 'exhausted' && end.counts.solution === 0)) {
    const [clash] = clashesOf(runs[0].search.engine, board).reasons;
    return `No winner: this board has no solution. ${clash ?? standings}`;
  }
  if (until === 'all' && first.isLocal !== second.isLocal) {
    const [local, complete] = first.isLocal ? [first, second] : [second, first];
    return `No winner: ${local.title} looks for one solution, and ${complete.title} for all. Choose “First solution” for a fair race.`;
  }
  if (beats(first, second)) return victory(first, second);
  if (beats(second, first)) return victory(second, first);
  if (sides.every(isDone)) return `A tie: each made ${checksOf(first)}.`;
  if (sides.every(({ end }) => end.outcome === 'gave-up')) return 'Neither won: both gave up.';
  return `No winner yet: ${standings}`;
}
