import { spawnSync } from 'node:child_process';

export const cadicalVersion = () => spawnSync('cadical', ['--version']).stdout?.toString().trim();

/** DIMACS, with a variable for each free square and pairwise at-most-one clauses. */
function encode({ size, blocked }) {
  const isBlocked = new Set(blocked.map(({ row, col }) => row * size + col));
  const squares = Array.from({ length: size * size }, (_, index) => index)
    .filter((index) => !isBlocked.has(index))
    .map((index, before) => ({ row: Math.floor(index / size), col: index % size, id: before + 1 }));
  const clauses = [];
  for (const side of ['row', 'col']) {
    for (let line = 0; line < size; line++) {
      clauses.push(squares.filter((square) => square[side] === line).map(({ id }) => id));
    }
  }
  for (const a of squares) {
    for (const b of squares.slice(a.id)) {
      const [down, across] = [b.row - a.row, Math.abs(b.col - a.col)];
      if (down === 0 || across === 0 || down === across) clauses.push([-a.id, -b.id]);
    }
  }
  const lines = clauses.map((clause) => [...clause, 0].join(' '));
  return `p cnf ${squares.length} ${clauses.length}\n${lines.join('\n')}\n`;
}

/** The verdict, and the milliseconds that CaDiCaL itself reports: starting it is not counted. */
export function runCadical(board) {
  const { status, stdout } = spawnSync('cadical', ['-n'], {
    input: encode(board),
    encoding: 'utf8',
  });
  const seconds = /total process time since initialization:\s+([\d.]+)/.exec(stdout)?.[1];
  if (![10, 20].includes(status) || !seconds) throw new Error(`cadical failed:\n${stdout}`);
  return { solvable: status === 10, ms: 1000 * seconds };
}
