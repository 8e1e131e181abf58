// Offers a block to the notations. One of them takes it whole, or it is cut where the notation changes.
import type { Block, Found, Reader } from '../notation.ts';
import { readDigits } from '../notations/digits.ts';
import { readFen } from '../notations/fen.ts';
import { readGrid, readMatrix } from '../notations/grid.ts';
import { listsIn } from '../notations/list.ts';
import { arePairs, pairsIn, readNamedPairs } from '../notations/pairs.ts';
import { checkAreNotRegions } from '../notations/region-grids.ts';
import { readSquares } from '../notations/squares.ts';
import { readTable } from '../notations/table.ts';
import { readVariables } from '../notations/variables.ts';
import { isOnlyNumbers, numbersIn, withWholeNumbers } from '../numbers.ts';
import { isFrame, isSolid } from '../rows.ts';
import { fail, firstLineOf, lineAt, linesOf, quoted, type Span } from '../span.ts';

export const EXAMPLES = 'Write squares (b4 d5), a list (1 3 0 2), digits, a grid, FEN or JSON.';

export function refuseAsNoPosition(span: Span): never {
  const { line, text } = firstLineOf(span);
  return fail(line, `${quoted(text)} is not a position.`, EXAMPLES);
}

/** Numbers alone are a matrix, digits, pairs or lists, by how they are grouped. */
const readNumbers: Reader = (written) => {
  if (!isOnlyNumbers(written.text)) return undefined;
  const block = { ...written, text: withWholeNumbers(written) };
  if (!block.rules) checkAreNotRegions(block);
  const drawnOrPacked = readMatrix(block) ?? readDigits(block);
  if (drawnOrPacked) return drawnOrPacked;
  const numbers = numbersIn(block);
  return arePairs(block, numbers) ? pairsIn(block, numbers) : listsIn(block, numbers);
};

/** Only these two can say of a square that it is blocked. */
const OF_SQUARES: Reader[] = [readNamedPairs, readSquares];
const OF_BOARDS: Reader[] = [readFen, readNumbers, readTable, readVariables, ...OF_SQUARES];

/** A ruled line may be a row of a grid, and is nothing to the other notations. */
const withoutRules = <Ruled extends Span>(span: Ruled): Ruled => ({
  ...span,
  text: /[-_*=+~%]/.test(span.text)
    ? span.text.replace(/^[^\w\n[\](){}]+$|^\s*_+\s*$/gm, (line) =>
        isFrame(line) || isSolid(line) ? '' : line,
      )
    : span.text,
});

function taken(block: Block): Iterable<Found> | undefined {
  const unruled = { ...withoutRules(block), blocked: block.blocked && withoutRules(block.blocked) };
  for (const read of block.blocked ? OF_SQUARES : OF_BOARDS) {
    const boards = read(unruled);
    if (boards) return boards;
  }
  return block.blocked ? undefined : readGrid(block);
}

/** Lines that cannot be in one notation differ in this. */
function familyOf(line: string): string | undefined {
  if (!/[^\s,;"'()[\]{}]/.test(line) || isFrame(line) || isSolid(line)) return undefined;
  if (/^\s*\d{1,3}\s*$/.test(line)) return 'one number';
  if (isOnlyNumbers(line)) return 'numbers';
  if (/[\dq]\/[\dq]/i.test(line)) return 'FEN';
  return /[a-z][_[ ]?\d/i.test(line) && !/[._-] ?[._-]|Q ?0/i.test(line) ? 'letters' : 'marks';
}

function* stretchesIn(block: Block): Generator<Span> {
  let [from, line] = [0, block.line];
  let family: string | undefined;
  for (const next of linesOf(block)) {
    const nextFamily = familyOf(next.text) ?? family;
    if (family && nextFamily !== family) {
      yield { line, text: block.text.slice(from, next.start) };
      [from, line] = [next.start, next.line];
    }
    family = nextFamily;
  }
  yield { line, text: block.text.slice(from) };
}

/** A size, a count or a numbering, if the text has a position too. */
export const isLoneNumber = ({ text }: Span): boolean => /^\s*\d{1,3}\s*$/.test(text);

/** The boards of each notation in a block, and any number that stands alone between them. */
export function* partsOf(block: Block): Generator<Iterable<Found> | Span> {
  const gap = block.text.includes('...') && /\[[^\]]{0,999}\d,? +\.\.\.,? +\d/.exec(block.text);
  if (gap) fail(lineAt(block, gap.index), 'the list is cut short.');
  const whole = taken(block);
  if (whole) return yield whole;
  if (block.blocked) {
    const advice = 'Write the queens and the blocked squares alike, as squares or as pairs.';
    fail(firstLineOf(block.blocked).line, 'these are not squares of the board above.', advice);
  }
  let likelySize = block.likelySize;
  for (const stretch of stretchesIn(block)) {
    if (!isLoneNumber(stretch)) {
      yield taken({ ...block, ...stretch, likelySize }) ?? refuseAsNoPosition(stretch);
      continue;
    }
    if (stretch.line === 1 && Number(stretch.text) > 3) likelySize = Number(stretch.text);
    yield firstLineOf(stretch);
  }
}
