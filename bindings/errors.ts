/**
 * - `'invalid-input'`: an argument is not what the call accepts.
 * - `'too-large'`: an argument is beyond the call's limit.
 * - `'ambiguous'`: a text can be read in more than one way.
 * - `'gave-up'`: a search that cannot prove impossibility reached its limit.
 * - `'unsupported'`: this engine cannot run the module.
 */
export type QueensErrorCode =
  'invalid-input' | 'too-large' | 'ambiguous' | 'gave-up' | 'unsupported';

/**
 * Every refusal. The message names the value, the cause and what is accepted.
 *
 * @example
 * try {
 *   queens.steps(33);
 * } catch (error) {
 *   if (error instanceof QueensError) console.log(error.code); // 'too-large'
 * }
 */
export class QueensError extends Error {
  override readonly name = 'QueensError';
  readonly code: QueensErrorCode;

  constructor(code: QueensErrorCode, message: string, options?: { cause?: unknown }) {
    super(message, options);
    this.code = code;
  }
}
