import type { Language } from '../sandbox/job.ts';

const NO_UNDO =
  'no undo. The answers are those of a search that cannot go back: after the recursive call, take the queen off, clear all that you marked for her, and try the next column.';

/** Each follows the words "Likely cause:", and says what in the output points to it. */
const CAUSES = {
  falling:
    'the diagonal that runs down to the right is left unchecked, or its check is wrong. Along it, `row - col` stays the same.',
  rising:
    'the diagonal that runs down to the left is left unchecked, or its check is wrong. Along it, `row + col` stays the same.',
  diagonal:
    'one of the two diagonals is left unchecked. The counts are exactly those of a search that checks only the other.',
  diagonals:
    'both diagonals are left unchecked, or their check is wrong. Two squares share one when they are as many rows apart as columns.',
  column: 'the column is left unchecked, or its check is wrong.',
  row: 'the row is left unchecked, or its check is wrong.',
  region: 'nothing keeps two queens out of one region.',
  touching: 'nothing keeps two queens from touching at a corner.',
  edge: 'a check stops one square short. Every clash that it lets through has a queen on the edge of the board, so look at the bounds of its loop.',
  far: 'a check looks only at the squares nearby. Queens that touch are caught, and queens further apart are not.',
  wraps:
    'a diagonal check wraps round the edge of the board, as a negative index or `% n` does. The counts are exactly those of such a board.',
  above: 'only the rows above are looked at. Here a queen can also stand below.',
  'whole-diagonal':
    'whole diagonals are ruled out, as in the classic puzzle. Among regions, only the squares that touch at a corner are.',
  'given-ignored': 'the given queens are not counted when a square is checked.',
  'given-row': 'a queen is also put in each row that already has a given one. Skip those rows.',
  'given-lost': 'the search writes over the given queens, or starts from an empty board.',
  'shared-rows': {
    python:
      'every row is the same list, shared, so a queen appears in all of them. `[["."] * n] * n` does that, and `[["."] * n for _ in range(n)]` makes a list for each row.',
    javascript:
      'every row is the same list, shared, so a queen appears in all of them. `Array(n).fill(row)` does that, and `Array.from({ length: n }, () => Array(n).fill("."))` makes an array for each row.',
  },
  'shared-answers':
    'every answer is the same board, shared, which the search went on to change or to empty. Keep a copy of it, with each row joined into a string.',
  emptied:
    'the board was emptied again by the search before it was copied, or no `Q` is ever written to it.',
  'first-only':
    'the search stops at the first solution, or keeps only one. After recording a board, it has to carry on with the next column.',
  'no-undo': {
    python: NO_UNDO,
    javascript: `${NO_UNDO} A loop variable with no \`let\` does the same, as every call shares it.`,
  },
  leftovers:
    'no undo on the board. It holds a solution and also queens from earlier tries, so take each queen off again after the recursive call.',
  'last-row': 'the search ends one row early. A board is full when `row` is `n`, not `n - 1`.',
  state:
    'state kept between calls. The same call is right when it is the only one, so something, such as a global, a class attribute or a default argument, still holds what an earlier call left. Make it afresh in the function.',
  'other-size':
    'state kept between calls. The list also has boards of another size, so it still holds what an earlier call left. Make it afresh in the function.',
  offset: 'the counter does not start from 0 in each call. Every count is too large by as much.',
  half: 'only one half of the top row is searched, and the mirror images are left out.',
  middle:
    'the middle column of an odd size. It is its own mirror image, so its solutions count once, where those to its left count twice.',
  'every-order':
    'the same queens are placed in every order, which gives duplicates. Put the next queen in the next row only.',
  duplicates: 'the search reaches one board in more than one way, and keeps the duplicates.',
  printed: 'the answer is printed, not returned. Only what the function returns is judged.',
  'no-return': 'a `return` is missing, as the function gives nothing back.',
  'no-true': 'a `return True` is missing at the end, as nothing comes back for a safe square.',
  'none-for-empty': 'the wrong shape where there is no solution. Return an empty list there.',
  inverted: 'the answer is the wrong way round. `True` means that the square is safe.',
  'not-boolean': 'the wrong shape. The answers are right, but have to be `True` or `False`.',
  characters: {
    python:
      'the wrong shape. Each row is a list of characters, and has to be one string: `"".join(row)`.',
    javascript:
      'the wrong shape. Each row is a list of characters, and has to be one string: `row.join("")`.',
  },
  numbers:
    'the wrong shape. The queens are given as column numbers, and each has to be written out as a row such as `".Q.."`.',
  pairs:
    'the wrong shape. The queens are given as pairs of numbers, and have to be written out as rows such as `".Q.."`.',
  'one-string': 'the wrong shape. The rows are joined into one string, and have to be a list.',
  separators:
    'the wrong shape. There are spaces or commas between the squares, so join them with `""`.',
  dimensions: 'the wrong shape. A board has exactly `n` rows, and a row exactly `n` characters.',
  letters: 'the wrong letters. A queen is `Q`, and an empty square is a full stop.',
  count: 'the wrong shape. This is the number of solutions, and the task asks for the boards.',
  'one-board': 'the wrong shape. This is one board, and the task asks for a list of all of them.',
  flattened:
    'the wrong shape. The rows of all the boards are in one list, and each board needs a list of its own.',
  'many-boards': 'the wrong shape. This is a list of boards, and the task asks for just one.',
  'yes-or-no': 'the wrong shape. This says whether there is a solution, and does not give it.',
  list: 'the wrong shape. This is the list of solutions, and the task asks for its length.',
  digits: 'the wrong shape. The count is a string, and has to be a number.',
  endless:
    'a loop that never ends, as so small a board needs next to no time. Code outside the function is timed too.',
  python: 'the program is in Python. Choose Python above the editor, and paste it there.',
  javascript:
    'the program is in JavaScript. Choose JavaScript above the editor, and paste it there.',
  typescript: 'the program is in TypeScript. Take out its types, such as `: number`.',
  'java-or-c':
    'the program is in Java, C or C++, which do not run here. Run it yourself, and paste what it prints into “Check my answer”.',
} satisfies Record<string, string | Record<Language, string>>;

export type Cause = keyof typeof CAUSES;

export function causeText(cause: Cause, language: Language): string {
  const text = CAUSES[cause];
  return typeof text === 'string' ? text : text[language];
}

/** As `every`, but an empty list is no evidence. */
export const always = <Item>(items: readonly Item[], holds: (item: Item) => unknown): boolean =>
  items.length > 0 && items.every(holds);

/** The first of the causes whose evidence holds, as a list. */
export const firstOf = (evidence: Partial<Record<Cause, boolean>>): Cause[] =>
  (Object.keys(evidence) as Cause[]).filter((cause) => evidence[cause]).slice(0, 1);

const PYTHON = /^[ \t]*def \w+\(.*:[ \t]*(?:#.*)?$/m;
const JAVASCRIPT = /^[ \t]*(?:function \w+ ?\(|(?:const|let|var) \w+ ?=)/m;
const JAVA_OR_C =
  /^[ \t]*(?:#include|public:|(?:(?:public|private|static) )*(?:void|bool|boolean|int|(?:List|vector)<.*>) \w+ ?\()/m;
const TYPE = /[\w)] ?: ?(?:number|string|boolean|void)\b/;

/** For a program with a syntax error on `line`: whether it is written in another language. */
export function languageCauses(language: Language, code: string, line = 1): Cause[] {
  const isPython = PYTHON.test(code);
  if (isPython) return firstOf({ python: language !== 'python' });
  return firstOf({
    'java-or-c': JAVA_OR_C.test(code),
    javascript: language === 'python' && JAVASCRIPT.test(code),
    typescript: language === 'javascript' && TYPE.test(code.split('\n')[line - 1] ?? ''),
  });
}
