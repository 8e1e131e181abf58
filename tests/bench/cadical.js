import { spawnSync } from 'node:child_process';

export const cadicalVersion = () => spawnSync('cadical', ['--version']).stdout?.toString().trim();

/**
 * The verdict, and the milliseconds that CaDiCaL itself reports: starting it is not counted. There
 * is no verdict if it runs out of `seconds`.
 */
export function runCadical(queens, board, seconds) {
  const { status, stdout } = spawnSync('cadical', ['-n', ...(seconds ? ['-t', seconds] : [])], {
    input: queens.format(board, 'dimacs'),
    encoding: 'utf8',
  });
  const taken = /total process time since initialization:\s+([\d.]+)/.exec(stdout)?.[1];
  const statuses = seconds ? [0, 10, 20] : [10, 20];
  if (!statuses.includes(status) || !taken) throw new Error(`cadical failed:\n${stdout}`);
  return { solvable: status === 0 ? undefined : status === 10, ms: 1000 * taken };
}
