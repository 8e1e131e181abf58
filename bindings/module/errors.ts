import { visible } from './visible.ts';

/**
 * - `'invalid-input'`: an argument is not what the call accepts.
 * - `'too-large'`: an argument is beyond the call's limit.
 * - `'ambiguous'`: a text can be read in more than one way.
 * - `'gave-up'`: a search that cannot prove impossibility reached its limit.
 * - `'unsupported'`: this engine cannot run the module.
 */
export type QueensErrorCode =
  'invalid-input' | 'too-large' | 'ambiguous' | 'gave-up' | 'unsupported';

/** What a refusal is about, for a program that would otherwise have to read the message. */
export interface QueensErrorDetails {
  /** The option that is wrong, or that would settle an `'ambiguous'` text, such as `'base'`. */
  option?: string;
  /** The line of a text, counted from 1. */
  line?: number;
  /** The largest size or amount that is accepted. */
  limit?: number;
  /** The cause alone, where the message also has a line's number or advice on an option. */
  reason?: string;
}

/**
 * Every refusal. The message names the value, the cause and what is accepted. It is one line, in
 * which any control characters from the caller's text are escaped.
 *
 * @example
 * try {
 *   queens.steps(33);
 * } catch (error) {
 *   if (error instanceof QueensError) console.log(error.code, error.limit); // too-large 32
 * }
 */
export class QueensError extends Error implements QueensErrorDetails {
  override readonly name = 'QueensError';
  readonly code: QueensErrorCode;
  declare readonly option?: string;
  declare readonly line?: number;
  declare readonly limit?: number;
  declare readonly reason?: string;

  constructor(
    code: QueensErrorCode,
    message: string,
    options: QueensErrorDetails & { cause?: unknown } = {},
  ) {
    super(visible(message), options);
    this.code = code;
    const { option, line, limit, reason } = options;
    for (const [name, value] of Object.entries({ option, line, limit, reason })) {
      if (value === undefined) continue;
      Object.assign(this, { [name]: typeof value === 'string' ? visible(value) : value });
    }
  }
}
