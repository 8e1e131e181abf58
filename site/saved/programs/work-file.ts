import {
  END_OF_TIME,
  isOneOf,
  isRecord,
  isWhole,
  type Reading,
  readVersioned,
} from '../reading.ts';
import { LONGEST_PROGRAM, NO_WORK, OUTCOMES, type Work } from './work.ts';

const FORMAT = { format: 'nqueens-code', version: 1 };

const EXERCISE = /^(safe|one|count|all|complete|fast|regions)$/;
const SLOT = new RegExp(EXERCISE.source.replace('$', ' (python|javascript)$'));

const isProgram = (code: unknown): boolean =>
  typeof code === 'string' && code.length <= LONGEST_PROGRAM;

const isVersion = (version: unknown): boolean =>
  isRecord(version) &&
  typeof version.slot === 'string' &&
  SLOT.test(version.slot) &&
  isProgram(version.code) &&
  isWhole(version.time, 0, END_OF_TIME) &&
  isOneOf([undefined, ...OUTCOMES], version.verdict) &&
  (version.size === undefined || isWhole(version.size));

export const writeWork = (work: Work): object => ({ ...FORMAT, ...work });

export const readWork = (json: unknown): Reading<Work> =>
  readVersioned(json, { ...FORMAT, empty: NO_WORK }, (data, sieve) => ({
    drafts: sieve.fields(data.drafts, SLOT, isProgram),
    history: sieve.items(data.history, isVersion),
    hints: sieve.fields(data.hints, EXERCISE, isWhole),
  }));
