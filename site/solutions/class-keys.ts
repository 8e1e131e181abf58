import type { Solution } from 'nqueens-wasm';

/**
 * Gives a number that is the same for a solution's turns and mirrors, and for no other solution.
 * Asking the module for the canonical form of each would triple the time to list size 14.
 */
export function classKeys(size: number): (solution: Solution) => number {
  const last = size - 1;
  // The columns are a number's digits. The first follows from the rest, and without it 14 are exact.
  const weights = Float64Array.from({ length: size }, (_, row) => row && size ** (row - 1));
  const weightOf = (row: number): number => weights[row] as number;
  const mirrored = weights.reduce((sum, weight) => sum + last * weight, 0);
  return (solution) => {
    let [down, up, rightwards, leftwards] = [0, 0, 0, 0];
    for (let row = 0; row < size; row++) {
      const col = solution[row] as number;
      down += col * weightOf(row);
      up += col * weightOf(last - row);
      rightwards += row * weightOf(col);
      leftwards += row * weightOf(last - col);
    }
    const readings = [down, up, rightwards, leftwards];
    return Math.min(Math.min(...readings), mirrored - Math.max(...readings));
  };
}
