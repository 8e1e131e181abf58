// Writes a solution as a program would have, by putting its numbers or marks into the text of one
// of the program's own boards.
import type { Solution } from '../../module/api/board.ts';
import { chessName } from '../../module/api/chess.ts';
import { squaresOf } from '../../words/squares.ts';
import type { Answer } from './output.ts';

type Tokens = (solution: Solution) => (string | number)[];
type Writer = (solution: Solution) => string;

/** As far past the start of its line as a board is looked for. */
const REACH = 20_000;

const squaresByFile = (solution: Solution) => squaresOf(solution).sort((a, b) => a.col - b.col);
const ranks: Tokens = (solution) => squaresByFile(solution).map(({ row }) => solution.length - row);
const fen: Tokens = (solution) => [
  solution.map((col) => `${col || ''}Q${solution.length - 1 - col || ''}`).join('/'),
];

/** Each way to write a board, with what may stand between its tokens. The likeliest come first. */
const SPELLINGS: [tokens: Tokens, between: string][] = [
  [fen, ''],
  [ranks, ''],
  ...[squaresByFile, squaresOf].map((squares): [Tokens, string] => [
    (solution) => squares(solution).map((square) => chessName(square, solution.length)),
    '\\D{0,30}?',
  ]),
  ...[0, 1].flatMap((base) => {
    const pairs = [squaresOf, squaresByFile].flatMap((squares): Tokens[] => [
      (solution) => squares(solution).flatMap(({ row, col }) => [row + base, col + base]),
      (solution) => squares(solution).flatMap(({ row, col }) => [col + base, row + base]),
    ]);
    const columns: Tokens = (solution) => solution.map((col) => col + base);
    return [...pairs, columns].map((tokens): [Tokens, string] => [tokens, '\\D{0,40}']);
  }),
  [ranks, '\\D{0,40}'],
];

/** Where the board's text starts and ends, with the brackets and quotes that belong to it. */
function widened(text: string, start: number, end: number): [number, number] {
  const inside = text.slice(start, end);
  const opening = /[[({][^[\](){}\d]{0,20}$/;
  const closing = /^[^[\](){}\d]{0,20}[\])}]/;
  // A board whose rows or squares are in brackets may have one more pair round it.
  for (let pairs = /[\])}]/.test(inside) ? 2 : 1; pairs > 0; pairs--) {
    const [before, behind] = [opening.exec(text.slice(0, start)), closing.exec(text.slice(end))];
    if (!before || !behind) break;
    [start, end] = [before.index, end + behind[0].length];
  }
  // Rows have their frames and their words.
  const isInLines = inside.includes('\n') && !/[[{]/.test(text.charAt(start));
  if (!isInLines) return [start, end];
  return [text.lastIndexOf('\n', start) + 1, end + text.slice(end).search(/ *(?:\n|$)/)];
}

/** Has `tokensOf` replace the tokens that stand at `places`. */
function writerFor(text: string, places: [number, number][], tokensOf: Tokens): Writer {
  const [start, end] = widened(text, places[0]?.[0] ?? 0, places.at(-1)?.[1] ?? 0);
  const kept = places.map(([from], index) => text.slice(places[index - 1]?.[1] ?? start, from));
  const tail = text.slice(places.at(-1)?.[1], end);
  return (solution) =>
    tokensOf(solution)
      .map((token, index) => `${kept[index]}${token}`)
      .join('') + tail;
}

function placesIn(text: string, pattern: string, from = 0): [number, number][] {
  const expression = new RegExp(pattern, 'dgiu');
  expression.lastIndex = from;
  return (expression.exec(text)?.indices?.slice(1) ?? []) as [number, number][];
}

function spelt(text: string, sample: Solution): Writer | undefined {
  const found = SPELLINGS.map(([tokens, between]) => {
    const pattern = tokens(sample).map((token) => `(${token})`);
    return { tokens, places: placesIn(text, `(?<!\\d)${pattern.join(between)}(?!\\d)`) };
  });
  // A later board may be the sample in another spelling.
  const startOf = ({ places }: (typeof found)[number]): number => places[0]?.[0] ?? REACH;
  const [first] = found.filter(({ places }) => places[0]).sort((a, b) => startOf(a) - startOf(b));
  return first && writerFor(text, first.places, first.tokens);
}

function drawn(text: string, sample: Solution): Writer | undefined {
  const places: [number, number][] = [];
  for (const queen of sample) {
    const cells = sample.map((_, col) =>
      col === queen ? '(true|[q1♛♕👑*xo@])' : '(false|[._0·•□⬜⬛*xo#-])',
    );
    const row = placesIn(text, cells.join('[ \\t,;|│\'"\\[\\]]{0,5}'), places.at(-1)?.[1]);
    if (!row[0]) return undefined;
    places.push(...row);
  }
  const markAt = (index: number): string => text.slice(...(places[index] ?? []));
  const [queen, empty] = [markAt(sample[0] ?? 0), markAt(sample[0] ? 0 : 1)];
  return writerFor(text, places, (solution) =>
    solution.flatMap((taken) => solution.map((_, col) => (col === taken ? queen : empty))),
  );
}

/** With no board to go by, it writes the column of each row. */
export function writerLike(text: string, answers: Answer[], size: number): Writer {
  const isModel = ({ board }: Answer): boolean =>
    board?.size === size &&
    board.queens.length === size &&
    board.queens.every(({ row }, index) => row === index);
  const lines = text.split(/\r\n?|\n/);
  for (const { board, line } of answers.filter(isModel).slice(0, 5)) {
    const sample = board?.queens.map(({ col }) => col) ?? [];
    const near = lines
      .slice(line - 1, line + size * (size + 4))
      .join('\n')
      .slice(0, REACH);
    const writer = drawn(near, sample) ?? spelt(near, sample);
    if (writer) return writer;
  }
  return (solution) => solution.join(' ');
}
