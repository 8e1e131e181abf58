import { limits, type Rules } from 'nqueens-wasm';

/** The boards that Play takes. 1.0.0 reads the saved classic games too, and takes none above 16. */
export const sizesUnder = (rules: Rules): { least: number; most: number } => ({
  least: 4,
  most: rules === 'classic' ? 16 : limits.hint,
});
