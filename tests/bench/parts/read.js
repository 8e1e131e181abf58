// Long texts, each read in a process of its own with a heap of 1 GB.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from '../../support/processes.js';
import { atMost, fitsIn, inUnits, printTable, shown, unitTime } from '../measure.js';

const MOST_MB = 600;
const REPORT = `process.on('exit', () => console.error('\\n' + process.resourceUsage().maxRSS))`;
const PARSE = `import { load } from 'nqueens-wasm'; import { readFileSync } from 'node:fs';
  const [queens, text] = [await load(), readFileSync(process.argv[1], 'utf8')];
  console.log(process.memoryUsage().rss);
  try { queens.parse(text); } catch { process.exitCode = 2; }`;

function measured(args, status) {
  const flags = [
    '--max-old-space-size=1024',
    '--import',
    `data:text/javascript,${encodeURIComponent(REPORT)}`,
  ];
  const start = performance.now();
  const result = spawnSync(process.execPath, [...flags, ...args], { cwd: root, encoding: 'utf8' });
  const ms = performance.now() - start;
  assert.equal(result.status, status, result.stderr);
  const peak = 1024 * Number(result.stderr.trim().split('\n').at(-1));
  // For `parse`, what Node and the caller's own text took before the call is left out.
  return { ms, mb: (peak - (Number(result.stdout) || 0)) / 1e6 };
}

export async function run(queens) {
  const u = await unitTime();
  const texts = [
    ['10,000,000 queens, one to a line', (await queens.solve(1e7)).join('\n'), 0, 2],
    ['11,000,000 lines `1` (refused)', '1\n'.repeat(11e6), 2, 5],
    ['11,000,000 lines `1 3 0 2` (refused)', '1 3 0 2\n'.repeat(11e6), 2, 5],
  ];
  const folder = mkdtempSync(join(tmpdir(), 'nqueens-'));
  const path = join(folder, 'text');
  const rows = texts.flatMap(([name, text, status, share]) => {
    writeFileSync(path, text);
    const ways = {
      'nqueens check': ['dist/cli.js', 'check', path],
      parse: ['--input-type=module', '--eval', PARSE, path],
    };
    return Object.entries(ways).map(([way, args]) => {
      const { ms, mb } = measured(args, status);
      return [
        name,
        way,
        `${shown(ms)} (${inUnits(ms, u)})`,
        `${Math.round(mb)} MB`,
        `U/${share}: ${atMost(ms, u / share)}, ${MOST_MB} MB: ${fitsIn(mb, MOST_MB)}`,
      ];
    });
  });
  rmSync(folder, { recursive: true });
  printTable('Reading long texts', [['text', 'through', 'time', 'memory', 'target'], ...rows]);
}
