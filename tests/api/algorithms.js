export const LOOK_AHEAD = ['forward-checking', 'most-constrained', 'arc-consistency'];
export const COMPLETE = ['backtracking', 'permutations', ...LOOK_AHEAD];
export const LOCAL = ['min-conflicts', 'annealing'];
/** In the order of the C++ enum. */
export const ALGORITHMS = [...COMPLETE, ...LOCAL];
