import { spawnSync } from 'node:child_process';

export const cadicalVersion = () => spawnSync('cadical', ['--version']).stdout?.toString().trim();

/** The verdict, and the milliseconds that CaDiCaL itself reports: starting it is not counted. */
export function runCadical(queens, board) {
  const { status, stdout } = spawnSync('cadical', ['-n'], {
    input: queens.format(board, 'dimacs'),
    encoding: 'utf8',
  });
  const seconds = /total process time since initialization:\s+([\d.]+)/.exec(stdout)?.[1];
  if (![10, 20].includes(status) || !seconds) throw new Error(`cadical failed:\n${stdout}`);
  return { solvable: status === 10, ms: 1000 * seconds };
}
