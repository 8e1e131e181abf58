import { signal } from '@preact/signals';
import { chessName } from 'nqueens-wasm';
import { describe, expect, test } from 'vitest';
import { coloursOf } from '../../site/widgets/board/regions.ts';
import { lineUnder } from '../support/rules.js';
import { engine, watch } from './watch.js';

const REGIONS = 'n=6&regions=AAABBB.ABBBCC.ADDEEC.FFDDEC.FEEEEC.FCCCCC';
const BOARDS = ['n=6', 'n=7&rules=torus', 'n=10&rules=superqueens', REGIONS];
const ALGORITHMS = engine.algorithms.map(({ name }) => name);

/** Calls back at each of the first steps. */
function walk(query, visit) {
  const view = watch(query);
  for (let step = 0; step < 80 && !view.playback.isAtEnd.value; step++) {
    view.playback.step(1);
    visit(view, view.arrived().frame.value);
  }
}

function sentencesOf(query) {
  const sentences = [];
  walk(query, (view) => sentences.push(view.sentence()));
  return sentences;
}

describe.each(BOARDS)('on %s', (query) => {
  test.each(ALGORITHMS)('all that %s draws and says is so', (algorithm) => {
    const { board } = watch(query).player.settings;
    const name = (square) => chessName(square, board.size);
    const faults = [];
    let claims = 0;
    for (const order of ['rows', 'columns']) {
      walk(`${query}&algorithm=${algorithm}&order=${order}`, (view, { state, step }) => {
        const check = (isSo, claim) => {
          claims++;
          if (!isSo) faults.push(`${order}, step ${state.index}: ${claim}`);
        };
        const { rays = [], attacked = [], queens } = view.scene();
        const attackersOf = (square) => state.queens.filter((by) => lineUnder(board, by, square));
        for (const { from, to, line } of rays) {
          check(line && line === lineUnder(board, from, to), `a ray to ${name(to)}`);
        }
        for (const { by, ...square } of attacked) {
          const [first] = attackersOf(square);
          check(
            String(by && name(by)) === String(first && name(first)),
            `${name(square)} attacked`,
          );
        }
        if (state.attackers) {
          const ghosts = queens.filter(({ look }) => look === 'ghost');
          const leftOut = (step.parents ?? [])
            .flatMap((place) =>
              state.population[place].columns.map((at, line) =>
                name(order === 'rows' ? { row: line, col: at } : { row: at, col: line }),
              ),
            )
            .filter((it) => !state.queens.map(name).includes(it));
          check(String(ghosts.map(name)) === String(leftOut), 'the other queens of the parents');
          for (const queen of queens.filter((it) => !ghosts.includes(it))) {
            const isClashing = attackersOf(queen).length > 0;
            check(isClashing === (queen.look === 'clash'), `the look of ${name(queen)}`);
          }
          const drawn = step.type !== 'try' || rays.length === state.attackers[step.row][step.col];
          check(drawn, 'a ray from each attacker');
        }
        if (step.type === 'conflict') {
          const said = `the queen on ${name(step.by)} attacks ${name(step)}`;
          check(rays.length === 1 && view.sentence().includes(said), said);
        }
        check(!/undefined|NaN/.test(view.sentence()), view.sentence());
      });
    }
    expect(faults).toEqual([]);
    expect(claims).toBeGreaterThan(20);
  });
});

test('each kind of attack has its own words', () => {
  expect(sentencesOf('n=5&rules=torus&b=c4.d4')).toContain(
    'No: the queen on a5 attacks e4 along the diagonal that wraps round the edge.',
  );
  expect(sentencesOf('n=5&rules=superqueens')).toContain(
    'No: the queen on a5 attacks c4 by a knight’s move.',
  );
  const sentences = sentencesOf(`${REGIONS}&b=a6`);
  const [colour] = coloursOf(watch(REGIONS).player.settings.board);
  expect(sentences).toContain('No: the queen on b6 attacks c5 at a corner.');
  expect(sentences).toContain(
    `No: the queen on b6 attacks a5, as both are in the ${colour.name} region.`,
  );
});

test('with letters on show, a region is named by its letter too', () => {
  const view = watch('n=3&regions=AAB.AAB.CCB&step=6', { letters: signal('on') });
  expect(view.sentence()).toMatch(/attacks b2, as both are in the \w+ region \(A\)\.$/);
});

test('look-ahead outlines the region of the new queen, and draws each of her knight’s moves', () => {
  expect(watch(`${REGIONS}&algorithm=forward-checking&b=a6&step=3`).scene().lines).toEqual([
    { region: 0 },
  ]);
  const { rays } = watch('n=8&rules=superqueens&algorithm=forward-checking&step=3').scene();
  expect(rays.map(({ to }) => chessName(to, 8)).sort()).toEqual(['a1', 'b6', 'c7', 'h1']);
});

test.each([
  ['n=2', 'for 2 queens'],
  ['n=3', 'for 3 queens'],
  ['n=4&q=a1', 'on this board'],
  ['n=6&rules=torus', 'for 6 queens under the torus rules'],
  ['n=9&rules=superqueens', 'for 9 queens under the superqueens rules'],
  ['n=3&regions=AAB.ACB.CCB', 'on this board'],
])('%s ends by saying that there is no solution', (query, where) => {
  expect(watch(`${query}&step=999999`).sentence()).toContain(`There is no solution ${where}.`);
});

test.each(ALGORITHMS)('%s solves a board of regions', (algorithm) => {
  const view = watch(`${REGIONS}&algorithm=${algorithm}&solution=1`);
  expect(
    engine.solutionOf({
      size: 6,
      queens: view.arrived().frame.value.state.queens,
      regions: view.scene().regions,
    }),
  ).toEqual([1, 3, 5, 2, 4, 0]);
  expect(view.sentence()).toContain('Solved');
});
