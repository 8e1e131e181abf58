// All that the site takes from the package's source. None of it is public, and none of it holds the
// WebAssembly: whatever needs the module is given it.

// The parts that the package's own sentences and pictures are made of, so that the site's match.
export { fileName } from '../module/api/chess.ts';
export { areColours, regionsMet } from '../module/board/regions.ts';
export { Slices } from '../module/core/slices.ts';
export { IS_WHOLE, TUNING } from '../module/search/local-options.ts';
export { queenPath, queenShapes } from '../text/queen.ts';
export {
  aBoardOf,
  capitalised,
  chanceInWords,
  counted,
  grouped,
  listed,
  temperatureInWords,
} from '../words/english.ts';
export { fitnessOf, individualName, queensLeftOut, queensOfIndividual } from '../words/genetics.ts';
export { conflictSetAt, type Jump, jumpAt } from '../words/jumps.ts';
export {
  lineAt,
  lineNoun,
  lineOf,
  orderAsStart,
  type SearchLine,
  squaresOn,
} from '../words/lines.ts';
export {
  columnLabel,
  howAttacked,
  isWrapped,
  lineName,
  REGION_LETTERS,
  rayOf,
  regionName,
  rowLabel,
  shortName,
  squareName,
  type Vocabulary,
} from '../words/names.ts';
export { Search } from '../words/search.ts';
export {
  attackedSquares,
  indexOf,
  isAmong,
  isSameSquare,
  squaresOf,
  squaresOutside,
} from '../words/squares.ts';

// Marking and handouts, which the command has too.
export { Assignment, TASKS, type Task } from './answers/assignment.ts';
export {
  likelierTask,
  readingOf,
  remarksOn,
  tallyOf,
  whyInvalid,
  whyRepeated,
} from './answers/findings.ts';
export { queensOf } from './answers/layouts/layout.ts';
export { reportOn } from './answers/marking.ts';
export { type Answer, isRefusal, type Report } from './answers/report.ts';
export type { Excerpt } from './handouts/excerpt.ts';
export { HANDOUTS, type HandoutKind } from './handouts/handout.ts';
