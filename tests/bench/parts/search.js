import { recursiveSteps } from '../../support/recursive-steps.js';
import { printTable, shown, textbookCount, time, verdict } from '../measure.js';

function lengthOf(iterator) {
  let length = 0;
  for (const _ of iterator) length++;
  return length;
}

export async function run(queens) {
  const steps = lengthOf(recursiveSteps(11));
  const trace = () => queens.steps(11, { until: 'all' });
  const generating = await time(() => lengthOf(recursiveSteps(11)), steps);
  const iterating = await time(() => lengthOf(trace()), steps);
  const seeking = await time(() => trace().seek(Infinity).index, steps);
  const counting = await time(() => textbookCount(14), 365_596, 5);
  const listing = await time(() => lengthOf(queens.solutions(14)), 365_596, 5);

  const row = (task, ours, rival, theirs, most) => [
    task,
    shown(ours),
    `${rival}: ${shown(theirs)}`,
    (ours / theirs).toPrecision(2),
    `${most}, ${verdict(ours / theirs <= most)}`,
  ];
  printTable('Searching', [
    ['task', 'time', 'plain JavaScript', 'ratio', 'at most'],
    row(`iterate the ${steps} steps of size 11`, iterating, 'recursive generator', generating, 1),
    row('seek past the same steps', seeking, 'recursive generator', generating, 0.1),
    row('list solutions(14)', listing, 'textbook count', counting, 1.2),
  ]);
}
