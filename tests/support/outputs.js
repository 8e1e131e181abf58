// All the solutions of a size, as students' programs print them.

const cells = (solution, queen, empty) =>
  solution.map((taken) => solution.map((_, col) => (col === taken ? queen : empty)));
const rows = (solution, queen = 'Q', empty = '.', between = '') =>
  cells(solution, queen, empty).map((row) => row.join(between));
const pairs = (solution, base = 0) => solution.map((col, row) => [row + base, col + base]);
const list = (items) => `[${items.join(', ')}]`;
const quoted = (texts) => texts.map((text) => `'${text}'`);
const fromOne = (solution) => solution.map((col) => col + 1);

const lines = (boards) => `${boards.join('\n')}\n`;
const blocks = (boards) => `${boards.join('\n\n')}\n`;
const numbered = (boards) =>
  lines(boards.map((board, index) => `Solution ${index + 1}:\n${board}`));
const labelled = (boards) =>
  lines(boards.map((board, index) => `Solution #${index + 1}: ${board}`));
const pretty = (boards) => `[\n  ${boards.join(',\n  ')}\n]\n`;

const rule = (size) => `+${'---+'.repeat(size)}`;
const squares = (solution) =>
  solution.map((col, row) => `${'abcdefghi'[col]}${solution.length - row}`).sort();

/** For each: how it writes one board, and how it puts the boards together. */
export const STYLES = {
  'Python lists': [list, lines],
  'Python tuples': [(s) => `(${s.join(', ')})`, lines],
  'a Python list of lists': [list, list],
  'Python row strings': [(s) => list(quoted(rows(s))), list],
  'pprint of row strings': [(s) => list(quoted(rows(s))).replaceAll(', ', ',\n  '), pretty],
  'Python pairs': [(s) => list(pairs(s).map(([r, c]) => `(${r}, ${c})`)), lines],
  'a Python list of lists of pairs': [(s) => list(pairs(s).map(([r, c]) => `(${r}, ${c})`)), list],
  'Python dicts': [
    (s) =>
      `{${pairs(s)
        .map((pair) => pair.join(': '))
        .join(', ')}}`,
    lines,
  ],
  'Python rows of 0 and 1': [(s) => cells(s, 1, 0).map(list).join('\n'), blocks],
  'Python booleans': [(s) => cells(s, 'True', 'False').map(list).join('\n'), blocks],
  NumPy: [
    (s) =>
      `[${rows(s, 1, 0, ' ')
        .map((row) => `[${row}]`)
        .join('\n ')}]`,
    lines,
  ],
  'Java lists of strings': [(s) => list(rows(s)), list],
  'Java arrays with labels': [list, labelled],
  'a Java sentence for each queen': [
    (s) =>
      pairs(s, 1)
        .map(([r, c]) => `Queen at (${r}, ${c})`)
        .join('\n'),
    numbered,
  ],
  'C columns from 1': [(s) => fromOne(s).join(' '), lines],
  'C columns in brackets': [(s) => `[${fromOne(s).join(' ')} ]`, (boards) => boards.join(' ')],
  'C columns with tabs': [(s) => s.join('\t'), labelled],
  'C matrices': [(s) => rows(s, 1, 0, '  ').join('\n'), numbered],
  'C grids with dashes': [
    (s) => rows(s, 'Q', '-', ' ').join('\n'),
    (boards) => lines(boards.map((board) => `${board}\n==========`)),
  ],
  'C pairs with no brackets round them': [
    (s) =>
      pairs(s, 1)
        .map(([r, c]) => `(${r},${c})`)
        .join(' '),
    lines,
  ],
  'pairs, one to a line': [
    (s) =>
      pairs(s)
        .map((pair) => pair.join(' '))
        .join('\n'),
    blocks,
  ],
  'grids with gaps': [(s) => rows(s).join('\n'), blocks],
  'grids with no gaps': [(s) => rows(s).join('\n'), lines],
  'grids of X': [(s) => rows(s, 'Q', 'X', ' ').join('\n'), numbered],
  'grids of symbols': [(s) => rows(s, '♛', '·', ' ').join('\n'), blocks],
  boxes: [
    (s) =>
      [
        rule(s.length),
        ...rows(s, 'Q', '.', ' | ').map((row) => `| ${row} |\n${rule(s.length)}`),
      ].join('\n'),
    numbered,
  ],
  "Node's console.log": [(s) => `[ ${quoted(rows(s)).join(', ')} ]`, pretty],
  'JSON.stringify': [(s) => JSON.stringify(rows(s)), (boards) => `[${boards}]`],
  'JavaScript squares': [
    (s) => list(pairs(s).map(([row, col]) => `{ row: ${row}, col: ${col} }`)),
    lines,
  ],
  'JSON with a count': [
    (s) => JSON.stringify(s),
    (boards) => `{"solutions": [${boards}], "seconds": 0.25}`,
  ],
  'chess squares': [(s) => squares(s).join(' '), lines],
  digits: [(s) => s.map((_, col) => s.length - s.indexOf(col)).join(''), lines],
  FEN: [
    (s) =>
      rows(s)
        .join('/')
        .replace(/\.+/g, (run) => run.length),
    lines,
  ],
};

export function printed(style, solutions) {
  const [write, join] = STYLES[style];
  return join(solutions.map(write));
}
