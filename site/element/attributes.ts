import type { NQueensAttribute } from './types.ts';

/** No others are read. */
export const ATTRIBUTES: string[] = [
  'view',
  'theme',
  'v',
  // A board.
  'n',
  'q',
  'b',
  'rules',
  'regions',
  'colours',
  // watch
  'algorithm',
  'compare',
  'order',
  'until',
  'seed',
  'panels',
  'step',
  'solution',
  'find',
  'play',
  'predict',
  'ask',
  // play
  'mode',
  'grade',
  'date',
  // board
  'attacks',
] satisfies NQueensAttribute[];
