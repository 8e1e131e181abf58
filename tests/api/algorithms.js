export const LOOK_AHEAD = ['forward-checking', 'most-constrained', 'arc-consistency'];
export const COMPLETE = ['backtracking', 'permutations', ...LOOK_AHEAD, 'backjumping'];
/** The local searches that get out of a local minimum, and so solve large and hard boards too. */
export const PERSISTENT = ['min-conflicts', 'annealing'];
/** Those that move the queens of one board, and so take a start. */
export const REPAIRING = [...PERSISTENT, 'hill-climbing'];
export const LOCAL = [...REPAIRING, 'genetic'];
/** In the order of the C++ enum. */
export const ALGORITHMS = [
  'backtracking',
  'permutations',
  ...LOOK_AHEAD,
  ...PERSISTENT,
  'backjumping',
  'hill-climbing',
  'genetic',
];
