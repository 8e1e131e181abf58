import type {
  Breeding as CoreBreeding,
  Generation,
  Landscape,
  Neighbourhood,
} from 'emscripten:glue';
import type { Square } from '../api/board.ts';
import type { Breeding, TraceState } from '../api/search.ts';
import { nameOf, namesOf } from '../core/enums.ts';
import type { Core } from '../core/instance.ts';
import { at, unpackRows, unpackSquares } from '../core/packing.ts';
import type { Stop } from './timeline.ts';

function unpackConflictSets(sets: Int32Array, queens: Square[]): Partial<TraceState> {
  const setOf = (bits: number): Square[] => queens.filter((_, place) => (bits >> place) & 1);
  return sets.length > 0 ? { conflictSets: Array.from(sets, setOf) } : {};
}

const unpackLandscape = ({
  conflicts,
  attackers,
  temperature,
}: Landscape): Partial<TraceState> => ({
  conflicts,
  attackers: unpackRows(attackers, Math.sqrt(attackers.length)),
  ...(temperature !== undefined && { temperature }),
});

function unpackMoves({ squares, conflicts, best }: Neighbourhood): Partial<TraceState> {
  const fewest = Math.min(...conflicts);
  return {
    moves: unpackSquares(squares).map(({ row, col }, move) => ({
      row,
      col,
      conflicts: at(conflicts, move),
    })),
    bestMoves: unpackSquares(best).map(({ row, col }) => ({ row, col, conflicts: fewest })),
  };
}

const unpackBreeding = ({ parents, cut, from, to }: CoreBreeding): Breeding => ({
  parents: [parents.first, parents.second],
  ...(cut > 0 && { cut }),
  ...((from.row !== to.row || from.col !== to.col) && { mutation: { from, to } }),
});

function unpackGeneration(generation: Generation): Partial<TraceState> {
  const { places, conflicts, chances, fewest, means, breeding } = generation;
  const individuals = unpackRows(places, places.length / conflicts.length).map(
    (columns, place) => ({
      columns,
      conflicts: at(conflicts, place),
    }),
  );
  return {
    population: individuals.slice(0, chances.length),
    generation: Math.max(0, fewest.length - 1),
    chances: [...chances],
    children: individuals.slice(chances.length),
    ...(breeding && { breeding: unpackBreeding(breeding) }),
    history: Array.from(means, (mean, number) => ({ fewest: at(fewest, number), mean })),
  };
}

export function stateOf(core: Core, stop: Stop): TraceState {
  const sight = core.sightOf(stop.snapshot);
  const queens = unpackSquares(sight.queens);
  const counts = {} as TraceState['counts'];
  namesOf(core.StepType).forEach((type, number) => {
    counts[type] = at(stop.counts, number);
  });
  return {
    index: stop.index,
    queens,
    free: unpackSquares(sight.free),
    counts,
    checks: stop.checks,
    outcome: nameOf(core.Outcome, stop.outcome),
    ...unpackConflictSets(sight.conflictSets, queens),
    ...(sight.landscape && unpackLandscape(sight.landscape)),
    ...(sight.neighbourhood && unpackMoves(sight.neighbourhood)),
    ...(sight.generation && unpackGeneration(sight.generation)),
  };
}
