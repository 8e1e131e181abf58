import type { Rules } from 'nqueens-wasm';
import type { ListingLanguage } from './program.ts';

/** What a listing has to know of the board that is shown. */
export interface Shown {
  size: number;
  rules: Rules;
  /** By the listing's own rows and columns. */
  regions?: number[][];
}

/** In terms that all four languages share: `down` and `across` are the squares' distances. */
type Test = [expression: string, meaning: string];

const COLUMN: Test = ['across == 0', 'a column'];
const DIAGONAL: Test = ['across == down', 'a diagonal'];

/** The listings are written for the classic rules. Under others, only `attacks` differs. */
const TESTS: Record<Exclude<Rules, 'classic'>, Test[]> = {
  torus: [COLUMN, DIAGONAL, ['across + down == n', 'one that wraps']],
  superqueens: [COLUMN, DIAGONAL, ['across * down == 2', "a knight's move"]],
  regions: [
    COLUMN,
    ['across * down == 1', 'they touch'],
    ['REGION[row][col] == REGION[row2][col2]', ''],
  ],
};

interface Syntax {
  /** Finds the body of `attacks`, after its heading. */
  attacks: RegExp;
  body(tests: Test[]): string;
  table(regions: number[][]): string;
  /** Finds where the size is read from the command line. */
  sizeArgument: RegExp;
}

function joined(tests: Test[], or: string, end: string, comment: string): string {
  const line = ([expression, meaning]: Test, index: number): string =>
    expression + (index === tests.length - 1 ? end : '') + (meaning && `${comment} ${meaning}`);
  return tests.map(line).join(`\n${or} `);
}

const rowsOf = (regions: number[][], indent: string, [open, close]: string): string =>
  regions.map((row) => `${indent}${open}${row.join(', ')}${close},\n`).join('');

const SYNTAX: Record<ListingLanguage, Syntax> = {
  Python: {
    attacks: /(def attacks.*\n)(?: .*\n)+/,
    body: (tests) => `    down, across = abs(row - row2), abs(col - col2)
    return (${joined(tests, '            or', ')', '  #')}\n`,
    table: (regions) => `REGION = [\n${rowsOf(regions, '    ', '[]')}]\n\n\n`,
    sizeArgument: /int\(sys\.argv.* 8/,
  },
  JavaScript: {
    attacks: /(function attacks.*\n)(?: .*\n)+/,
    body: (tests) => `  const down = Math.abs(row - row2);
  const across = Math.abs(col - col2);
  return ${joined(tests, '    ||', ';', ' //').replaceAll('==', '===')}\n`,
    table: (regions) => `const REGION = [\n${rowsOf(regions, '  ', '[]')}];\n\n`,
    sizeArgument: /Number\(globalThis.* 8\)/,
  },
  Java: {
    attacks: /( {2}static boolean attacks.*\n)(?: {4}.*\n)+/,
    body: (tests) => `    int down = Math.abs(row - row2);
    int across = Math.abs(col - col2);
    return ${joined(tests, '        ||', ';', ' //')}\n`,
    table: (regions) =>
      `  static final int[][] REGION = {\n${rowsOf(regions, '    ', '{}')}  };\n\n`,
    sizeArgument: /args\.length.* 8/,
  },
  'C++': {
    attacks: /(bool attacks.*\n)(?: .*\n)+/,
    body: (tests) => `  const int down = std::abs(row - row2);
  const int across = std::abs(col - col2);
  return ${joined(tests, '         ||', ';', '  //')}\n`,
    table: (regions) =>
      `const std::vector<std::vector<int>> REGION = {\n${rowsOf(regions, '    ', '{}')}};\n\n`,
    sizeArgument: /argc > 1.* 8/,
  },
};

/** A listing's source, for the size and the rules on show. Regions fit one size, so it is fixed. */
export function sourceFor(language: ListingLanguage, source: string, shown: Shown): string {
  const { size, rules, regions } = shown;
  const { attacks, body, table, sizeArgument } = SYNTAX[language];
  const sized = source.replace(sizeArgument, (text) =>
    regions ? String(size) : text.replace('8', String(size)),
  );
  if (rules === 'classic') return sized;
  const ruled = sized.replace(
    attacks,
    (_, heading) => (regions ? table(regions) : '') + heading + body(TESTS[rules]),
  );
  return ruled.includes('sys.') ? ruled : ruled.replace(/^import sys\n+|import sys\n/, '');
}
