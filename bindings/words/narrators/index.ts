import type { Algorithm } from '../../module/api/search.ts';
import type { Search } from '../search.ts';
import { BackjumpingNarrator, LookAheadNarrator, PermutationNarrator } from './complete.ts';
import { AnnealingNarrator, HillClimbingNarrator, RepairNarrator } from './local.ts';
import { Narrator } from './narrator.ts';

const NARRATORS: Partial<Record<Algorithm, typeof Narrator>> = {
  permutations: PermutationNarrator,
  backjumping: BackjumpingNarrator,
  'forward-checking': LookAheadNarrator,
  'most-constrained': LookAheadNarrator,
  'arc-consistency': LookAheadNarrator,
  'hill-climbing': HillClimbingNarrator,
  'min-conflicts': RepairNarrator,
  annealing: AnnealingNarrator,
};

export const narratorFor = ({ method }: Search): typeof Narrator =>
  NARRATORS[method.name] ?? Narrator;
