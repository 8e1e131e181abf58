import { QueensError } from 'nqueens-wasm';

/** Lets the page draw and take input, between two pieces of long work. */
export const breathe = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** The words of a refusal. Any other error is a fault, and is thrown on. */
export function refusalOf(error: unknown): string {
  if (error instanceof QueensError) return error.message;
  throw error;
}
