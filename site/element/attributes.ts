/** The parameters of the views' addresses, and the element's own few. No others are read. */
export const ATTRIBUTES = [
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
  // board
  'attacks',
];
