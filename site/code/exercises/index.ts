import type { CodingExercise } from '../judge/exercise.ts';
import { ALL } from './all.ts';
import { COMPLETE } from './complete.ts';
import { COUNT } from './count.ts';
import { FAST } from './fast.ts';
import { ONE } from './one.ts';
import { REGIONS } from './regions.ts';
import { SAFE } from './safe.ts';

/** The easiest first. */
export const LADDER: CodingExercise[] = [SAFE, ONE, COUNT, ALL, COMPLETE, FAST, REGIONS];

/** The exercise that people come for. */
export const USUAL_EXERCISE = ALL;
