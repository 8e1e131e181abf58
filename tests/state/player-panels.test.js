import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { finish } from '../../site/ui/task.ts';
import { callsAt, callText } from '../../site/widgets/player/panels/calls.ts';
import { programShown } from '../../site/widgets/player/panels/program.ts';
import { Sampler } from '../../site/widgets/player/panels/samples.ts';
import { engine, watch } from './watch.js';

function stackAt(query, language) {
  const { search, frame } = watch(query).arrived();
  const program = programShown(search, language);
  const calls = callsAt(frame.value, search, program);
  return { code: program.code, calls, texts: calls.map((call) => callText(call, search)) };
}

test.each([
  ['Python', 'is_safe'],
  ['JavaScript', 'isSafe'],
  ['Java', 'isSafe'],
  ['C++', 'isSafe'],
])('the stack agrees with the code in %s, either way round', (language, check) => {
  for (const [order, level, choice] of [
    ['rows', 'row', 'col'],
    ['columns', 'col', 'row'],
  ]) {
    const { code, texts } = stackAt(`n=4&order=${order}&step=10`, language);
    expect(code).toMatch(new RegExp(`${level} = .*queens`));
    expect(code).toMatch(new RegExp(`for .*${choice}\\b`));
    expect(texts).toEqual([
      `solve() ${level}=0 ${choice}=0`,
      `solve() ${level}=1 ${choice}=2`,
      `solve() ${level}=2 ${choice}=0`,
      `${check}() ${level}=2 ${choice}=0`,
    ]);
  }
});

test.each(engine.algorithms)(
  'by columns, $name is the same program under other names',
  ({ name }) => {
    const namesIn = (order) => {
      const query = `n=4&regions=AABB.ACCB.DCCB.DDDB&algorithm=${name}&order=${order}`;
      const { code } = stackAt(query, 'Python');
      return code.replace(/#.*/g, '').match(/(?<![\w\\])[a-z_]\w*/gi);
    };
    const [before, after] = [namesIn('rows'), namesIn('columns')];
    const pairs = new Set(before.map((word, place) => `${word} ${after[place]}`));
    expect([pairs.size, pairs.size]).toEqual([new Set(before).size, new Set(after).size]);
    expect(pairs).toContain('row col');
  },
);

test('by columns, the code prints the rows that the stack shows', () => {
  const query = 'n=6&order=columns&solution=1';
  const { code, texts } = stackAt(query, 'JavaScript');
  const [first] = spawnSync(process.execPath, ['-e', code], { encoding: 'utf8' }).stdout.split(
    '\n',
  );
  expect(texts.flatMap((text) => text.match(/row=(\d)/)?.[1] ?? []).join(' ')).toBe(first);
});

test.each([
  'n=64&algorithm=annealing&seed=42',
  'n=3&algorithm=annealing',
  'n=6&rules=torus&algorithm=min-conflicts',
])('the chart of %s has every restart, and the step before it', (query) => {
  const run = watch(`${query}&step=999999999`).arrived();
  const samples = finish(new Sampler(run).upTo(run.frame.value.state));
  const starts = [];
  let index = 0;
  for (const { type } of run.search.startTrace()) {
    index++;
    if (type === 'restart') starts.push(index);
  }
  expect(starts.length).toBeGreaterThan(1);
  const drawn = new Map(samples.map((sample) => [sample.index, sample.conflicts]));
  const wanted = [...starts.flatMap((start) => [start - 1, start]).slice(1), index];
  expect(wanted.map((at) => drawn.get(at))).toEqual(
    wanted.map((at) => run.trace.seek(at).conflicts),
  );
  expect([...drawn.keys()]).toEqual([...drawn.keys()].sort((a, b) => a - b));
});
