import { expect, test } from 'vitest';
import { watch } from './watch.js';

// With the sentences that release 1.0.0 shows at them.
test.each([
  [
    'n=8',
    'Press Play to place 8 queens so that none attacks another, or pick squares to set up the board.',
  ],
  ['n=8&step=1500', 'No: the queen on b6 attacks f2 along the diagonal.'],
  ['n=8&step=1963', 'Solved: the board holds 8 queens, and none attacks another.'],
  ['n=8&q=b4.d5&b=a1&order=columns&until=all&step=2', 'No: a1 is blocked.'],
  [
    'n=4&algorithm=arc-consistency&panels=code.free&step=4',
    'Rule out d2: a queen there would leave row 3 no free square.',
  ],
  [
    'n=14&algorithm=min-conflicts&step=20',
    'The queen on b10 is attacked by f6. Is there a better square in her row?',
  ],
  [
    'n=4&compare=annealing&seed=7&panels=none&step=4',
    'No: the queen on a4 attacks a3 along the column.',
  ],
])('the link %s opens as it did, and is written back the same', (query, sentence) => {
  const view = watch(query);
  expect([view.sentence(), view.query(), view.messages()]).toEqual([sentence, query, []]);
});

test('a link goes to a solution by its number', () => {
  const view = watch('n=8&order=columns&until=all&solution=92&step=5');
  expect(view.sentence()).toContain('Solution 92');
  expect(view.squares()).toContain('a8, queen');
  expect(watch('n=6&until=all&solution=5').messages()).toEqual([
    'This search ends after 4 solutions, so it has no solution 5.',
  ]);
});

test('an address says which of its panels and steps do not exist', () => {
  const view = watch('n=4&step=99&panels=code.bogus');
  expect(view.messages()).toEqual([
    expect.stringContaining('bogus'),
    'This search ends at step 61, before step 99.',
  ]);
  expect(view.player.state.panels.value).toEqual(['code']);
});

test('a link may start the search playing, unless it is over', () => {
  const { playback } = watch('n=8&play=25');
  expect([playback.state.direction.value, playback.state.speed.value]).toEqual([1, 30]);
  expect(watch('n=4&q=a1.b2&play=25').playback.state.direction.value).toBe(0);
});

test.each([
  'n=7&rules=torus&until=all&step=9',
  'n=10&q=c10&rules=superqueens&algorithm=annealing&seed=2',
  'n=4&b=a1&regions=AABB.ACCB.DCCB.DDDB&compare=most-constrained&step=3',
])('%s keeps its rules', (query) => {
  const view = watch(query);
  expect([view.query(), view.messages()]).toEqual([query, []]);
});

test.each([
  ['n=64', 'n=8', 'from 1 to 32'],
  [
    'n=64&algorithm=annealing&compare=backtracking',
    'n=8&algorithm=annealing&compare=backtracking',
    'from 1 to 32',
  ],
  ['n=64&rules=torus&algorithm=annealing', 'n=64&algorithm=annealing', 'only the classic rules'],
  ['n=5&algorithm=magic', 'n=5', 'algorithm should be backtracking or'],
  ['n=5&seed=4294967296', 'n=5', 'from 0 to 4,294,967,295'],
  ['v=2&n=5', 'n=5', 'newer version'],
])('%s opens as %s, with a message', (query, opened, message) => {
  const view = watch(query);
  expect([view.query(), view.messages()]).toEqual([opened, [expect.stringContaining(message)]]);
});
