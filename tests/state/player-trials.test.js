import { expect, test } from 'vitest';
import { finish } from '../../site/ui/task.ts';
import { csvOf, histogramOf, meanOf, runTrials } from '../../site/widgets/player/trials.ts';
import { engine, watch } from './watch.js';

const seriesAt = (query) => ({ search: watch(query).playback.run.search, runs: [] });

function finished(...queries) {
  const all = queries.map(seriesAt);
  finish(runTrials(all));
  return all;
}

const solvedOf = ({ runs }, isWanted = true) =>
  runs.filter(({ isSolved }) => isSolved === isWanted);

test('single attempts at hill climbing give the figures of Russell and Norvig', () => {
  const once = 'n=8&algorithm=hill-climbing&attempts=1';
  const [plain, sideways] = finished(once, `${once}&sideways=100`);
  expect([plain.runs.length, sideways.runs.length]).toEqual([1000, 1000]);
  expect(Math.abs(solvedOf(plain).length - 140)).toBeLessThan(25);
  expect(meanOf(solvedOf(plain), 'length')).toBeCloseTo(4, 0);
  expect(meanOf(solvedOf(plain, false), 'length')).toBeCloseTo(3, 0);
  expect(Math.abs(solvedOf(sideways).length - 940)).toBeLessThan(20);
  expect(Math.abs(meanOf(solvedOf(sideways), 'length') - 21)).toBeLessThan(3);
});

test('with restarts all succeed, in about 22 steps, and each is a seed that can be watched', () => {
  const [{ runs }] = finished('n=8&algorithm=hill-climbing&seed=3');
  expect(runs.every(({ isSolved }) => isSolved)).toBe(true);
  expect(Math.abs(meanOf(runs, 'length') - 22)).toBeLessThan(2.5);
  const watched = engine.steps(8, { algorithm: 'hill-climbing', seed: 3007 }).seek(Infinity);
  expect(runs[7].length).toBe(watched.counts.move);
});

test('all fail on a board with no solution, even one that leaves no step to take', () => {
  const all = finished(
    'n=3&algorithm=min-conflicts&attempts=1',
    'n=4&q=a1.b2&algorithm=annealing&seed=4294967295',
  );
  expect(all.map((series) => solvedOf(series, false).length)).toEqual([1000, 1000]);
});

test('two settings have had the same seeds whenever the work pauses', () => {
  const all = ['n=6&algorithm=genetic', 'n=6&algorithm=min-conflicts'].map(seriesAt);
  const running = runTrials(all);
  for (let turn = 0; turn < 51; turn++) {
    running.next();
    expect(all[0].runs.length).toBe(all[1].runs.length);
  }
  expect(all[0].runs.length).toBeGreaterThan(0);
});

test('runs that were interrupted go on with the next seed, and finished ones stay as they are', () => {
  const query = 'n=6&algorithm=hill-climbing&attempts=1';
  const all = [seriesAt(query)];
  const interrupted = runTrials(all);
  while (all[0].runs.length < 10) interrupted.next();
  finish(runTrials(all));
  finish(runTrials(all));
  expect(all[0].runs).toEqual(finished(query)[0].runs);
});

test('each row of the CSV is enough to make its run again', () => {
  const all = finished(
    'n=5&algorithm=genetic&population=10&mutation=0.5&attempts=2',
    'n=5&b=a2&algorithm=annealing&cooling=0.9&start=a1.b1.c1.d1.e1',
  );
  const [header, ...lines] = csvOf(all)
    .trimEnd()
    .split('\r\n')
    .map((line) => line.split(','));
  expect(lines.map(({ length }) => length)).toEqual(Array(2000).fill(header.length));
  for (const cells of lines.filter((_, place) => place % 97 === 0)) {
    const row = Object.fromEntries(cells.map((cell, column) => [header[column], cell]));
    const squares = (names) => (names ? engine.parse(names, { size: 5 }).queens : []);
    const numbers = ['seed', 'attempts', 'temperature', 'cooling', 'population', 'mutation'];
    const { outcome, counts, checks } = engine
      .steps(
        { size: Number(row.size), rules: row.rules, blocked: squares(row.blocked) },
        {
          algorithm: row.algorithm,
          order: row.order,
          start: row.start ? { size: 5, queens: squares(row.start) } : undefined,
          ...Object.fromEntries(numbers.filter((it) => row[it]).map((it) => [it, Number(row[it])])),
        },
      )
      .seek(Infinity);
    expect(
      [row.solved, row.attempts_made, row.moves, row.generations, row.checks].map(Number),
    ).toEqual([
      Number(outcome === 'solved'),
      counts.restart,
      counts.move,
      counts.generation,
      checks,
    ]);
  }
});

test.each([
  [[3], ['3-3']],
  [
    [2, 4, 4],
    ['2-2', '3-3', '4-4'],
  ],
  [
    [7, 30],
    ['5-9', '10-14', '15-19', '20-24', '25-29', '30-34'],
  ],
])('runs of the lengths %j fall in round bins', (lengths, expected) => {
  const bins = histogramOf(lengths.map((length, index) => ({ length, isSolved: index === 0 })));
  expect(bins.map(({ least, most }) => `${least}-${most}`)).toEqual(expected);
  expect([bins[0].solved, bins.reduce((sum, { failed }) => sum + failed, 0)]).toEqual([
    1,
    lengths.length - 1,
  ]);
});
