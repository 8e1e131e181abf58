import type { Language } from '../sandbox/job.ts';

/** The line that is offered to a program that keeps bit masks alone. */
export const SHOW_CALLS: Record<Language, string> = {
  python: 'show(row, bit.bit_length() - 1)',
  javascript: 'show(row, Math.log2(bit));',
};
