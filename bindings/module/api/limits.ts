/**
 * The largest size of board that each call takes, and the largest text and picture.
 *
 * @example
 * limits.count; // 24
 */
export const limits = Object.freeze({
  solutions: 32,
  /** For a complete search. */
  steps: 32,
  localSearch: 64,
  /** For the options `attempts`, `sideways` and `temperature` of `steps`. */
  stepsOption: 1_000_000,
  /** The individuals of a genetic search. */
  population: 1000,
  /** For a classic board. */
  count: 24,
  heat: 32,
  published: 27,
  /** With given queens or blocked squares. */
  solve: 10_000,
  /** For `construct`, `conflicts`, `isSolution`, `symmetries`, and `solve` on an empty board. */
  position: 10_000_000,
  attacks: 64,
  game: 64,
  hint: 20,
  grade: 20,
  mark: 14,
  /** For every call, under any rules but the classic ones. */
  rules: 32,
  /** The characters that `parse` takes. */
  text: 2 ** 27,
  /** The pixels that `readPicture` takes. */
  pixels: 50_000_000,
  puzzle: Object.freeze({
    classic: Object.freeze({ least: 6, most: 14 }),
    regions: Object.freeze({ least: 5, most: 14 }),
  }),
});
