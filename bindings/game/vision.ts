type Triple = readonly [number, number, number];
type Matrix = readonly [Triple, Triple, Triple];

/**
 * Linear RGB as it is seen with full colour vision, and with no red, green or blue cones (Machado,
 * Oliveira and Fernandes, 2009).
 */
// biome-ignore format: a matrix to a line.
const EYES: Matrix[] = [
  [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
  [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
  [[0.367, 0.861, -0.228], [0.28, 0.673, 0.047], [-0.012, 0.043, 0.969]],
  [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
];

/** The two steps to Björn Ottosson's Oklab, in which distance is how different colours look. */
// biome-ignore format: a matrix to a line.
const [TO_CONES, TO_OKLAB]: [Matrix, Matrix] = [
  [[0.412, 0.536, 0.051], [0.212, 0.681, 0.107], [0.088, 0.282, 0.63]],
  [[0.21, 0.794, -0.004], [1.978, -2.429, 0.451], [0.026, 0.783, -0.809]],
];

const times = (matrix: Matrix, [x = 0, y = 0, z = 0]: readonly number[]): number[] =>
  matrix.map(([a, b, c]) => a * x + b * y + c * z);

/** How a colour "#rrggbb" looks to each kind of eye. */
export function looksOf(colour: string): number[][] {
  const linear = [1, 3, 5].map(
    (at) => (Number.parseInt(colour.slice(at, at + 2), 16) / 255) ** 2.2,
  );
  return EYES.map((eye) => times(TO_OKLAB, times(TO_CONES, times(eye, linear)).map(Math.cbrt)));
}

/** How different two colours look to the eye that finds them most alike. */
export const leastDifference = (first: number[][], second: number[][]): number =>
  Math.min(
    ...first.map((look, eye) =>
      Math.hypot(...look.map((value, axis) => value - (second[eye]?.[axis] ?? 0))),
    ),
  );
