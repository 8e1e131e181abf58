import type { TraceState } from 'nqueens-wasm';
import { counted, grouped } from '../../ui/numbers.ts';
import type { Run } from './run.ts';
import type { Settings } from './settings.ts';

interface Side {
  title: string;
  isLocal: boolean;
  /** As far as the search is known, which may be beyond the step on show. */
  end: TraceState;
}

function margin(fewer: number, more: number): string {
  if (fewer === 0 || more - fewer < more / 100) return `${grouped(more - fewer)} fewer`;
  const ratio = more / fewer;
  if (ratio < 2) return `${Math.round(100 * (1 - 1 / ratio))}% less work`;
  return `${grouped(Math.floor(ratio * (ratio < 10 ? 10 : 1)) / (ratio < 10 ? 10 : 1))} times less work`;
}

function race(first: Side, second: Side): string {
  const [winner, loser] = first.end.checks <= second.end.checks ? [first, second] : [second, first];
  const checks = counted(winner.end.checks, 'pair check');
  if (winner.end.outcome === 'running') {
    return `${loser.title} is done after ${counted(loser.end.checks, 'pair check')}. ${winner.title} has made fewer so far, and is not done.`;
  }
  const by = margin(winner.end.checks, loser.end.checks);
  if (loser.end.outcome === 'running') {
    return `${winner.title} won, with ${checks} against more than ${grouped(loser.end.checks)}: at least ${by}.`;
  }
  if (winner.end.checks === loser.end.checks) return `A tie: each made ${checks}.`;
  const steps = `${grouped(winner.end.index)} against ${grouped(loser.end.index)}`;
  const aside = winner.end.index > loser.end.index ? ` It took more steps, though: ${steps}.` : '';
  return `${winner.title} won, with ${checks} against ${grouped(loser.end.checks)}: ${by}.${aside}`;
}

/** Who won a comparison and by how much, once either search has ended on its board. */
export function verdictOn(runs: Run[], { until }: Settings): string | undefined {
  if (runs.every((run) => run.frame.value.state.outcome === 'running')) return undefined;
  const sides = runs.map(({ search: { method }, frontier }) => ({
    title: method.card.title,
    isLocal: method.isLocal,
    end: frontier.value,
  }));
  const [first, second] = sides as [Side, Side];
  const [quitter, other] = first.end.outcome === 'gave-up' ? [first, second] : [second, first];
  if (quitter.end.outcome === 'gave-up') {
    const gaveUp = `${quitter.title} gave up after ${counted(quitter.end.checks, 'pair check')}`;
    if (other.end.outcome === 'gave-up') return 'Neither won: both gave up.';
    if (other.end.outcome === 'running') return `${gaveUp}, and ${other.title} is not done.`;
    return `${other.title} won: it was done after ${counted(other.end.checks, 'pair check')}, and ${gaveUp}.`;
  }
  if (until === 'all' && first.isLocal !== second.isLocal) {
    const [local, complete] = first.isLocal ? [first, second] : [second, first];
    return `No winner: ${local.title} looks for one solution, and ${complete.title} for all. Choose “First solution” for a fair race.`;
  }
  return race(first, second);
}
