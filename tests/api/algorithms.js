export const LOOK_AHEAD = ['forward-checking', 'most-constrained', 'arc-consistency'];
export const COMPLETE = ['backtracking', 'permutations', ...LOOK_AHEAD, 'backjumping'];
/** The local searches that get out of a local minimum, and so solve large and hard boards too. */
export const PERSISTENT = ['min-conflicts', 'annealing'];
export const LOCAL = [...PERSISTENT, 'hill-climbing'];
/** In the order of the C++ enum. */
export const ALGORITHMS = [
  'backtracking',
  'permutations',
  ...LOOK_AHEAD,
  ...PERSISTENT,
  'backjumping',
  'hill-climbing',
];
