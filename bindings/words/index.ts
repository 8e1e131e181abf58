// The entry point nqueens-wasm/words: the sentences that the site shows.
export { explain } from './hints.ts';
export { describeStep, narrate } from './steps.ts';
export type * from './types.ts';
