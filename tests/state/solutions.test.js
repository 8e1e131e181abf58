import { load } from 'nqueens-wasm';
import { describe, expect, test } from 'vitest';
import { linkTo } from '../../site/shell/address.ts';
import { Catalogue } from '../../site/solutions/catalogue.ts';
import {
  changed,
  choicesParams,
  filterBoard,
  filterSentence,
  nearestWithSolutions,
  readChoices,
} from '../../site/solutions/choices.ts';
import { writeList } from '../../site/solutions/lists.ts';
import { offersOf } from '../../site/solutions/offers.ts';
import { search } from '../../site/solutions/search.ts';
import { inSlices } from '../../site/ui/slices.ts';
import { digitsOf, figures, fromDigits, solutionsOfEight } from '../support/reference.js';
import { solutionsUnder } from '../support/rules.js';

const engine = await load();
const { signal } = new AbortController();

const choicesAt = (query) => readChoices(engine, new URLSearchParams(query));

async function filled(board) {
  const catalogue = new Catalogue(engine, board);
  await catalogue.fill(signal);
  return catalogue;
}

const classOf = (solution) => String(engine.canonical(solution));

const shownIn = (catalogue, query = '') =>
  Array.from(catalogue.select(choicesAt(query)), (index) => catalogue.solutionAt(index));

const fileOf = async (name, catalogue, query = '') =>
  (await inSlices(writeList(name, catalogue, catalogue.select(choicesAt(query))), signal)).text();

describe('the catalogue of 8', async () => {
  const eight = await filled({ size: 8 });

  test('has the 92 in order, and marks the 12', () => {
    expect(shownIn(eight).map(digitsOf)).toEqual(solutionsOfEight);
    expect(shownIn(eight, 'kind=unique').map(digitsOf)).toEqual(
      solutionsOfEight.filter((name) => name in figures.classSizesOfEight),
    );
    expect(eight.indexOf(fromDigits('35281746'))).toBe(solutionsOfEight.indexOf('35281746'));
  });

  test.each([
    ['q=b4.d5', 2],
    ['q=a1.a8.h1.h8&match=any', figures.withAQueenInACorner],
    ['b=a1.a8.h1.h8', 92 - figures.withAQueenInACorner],
  ])('is filtered by %s', (query, count) => expect(shownIn(eight, query)).toHaveLength(count));

  test.each([
    'q=b4.d5',
    'q=d4',
    'q=h8',
    'q=a1.a8.h1.h8&match=any',
    'q=c4.h2&match=any&b=a5',
    'b=a1.a2.a3.a4',
  ])('shows the class of every solution that fits %s, once, by a member that fits', (query) => {
    const fitting = shownIn(eight, query);
    const firsts = fitting.filter((one, at) => fitting.map(classOf).indexOf(classOf(one)) === at);
    expect(firsts.length).toBeGreaterThan(1);
    expect(shownIn(eight, `${query}&kind=unique`)).toEqual(firsts);

    const unique = choicesAt(`${query}&kind=unique`);
    const marked = (solution) => eight.likeOf(eight.indexOf(solution), eight.select(unique));
    expect(fitting.map((one) => classOf(eight.solutionAt(marked(one))))).toEqual(
      fitting.map(classOf),
    );
    expect(eight.squaresUsedUnder(unique)).toEqual(eight.squaresUsedUnder(choicesAt(query)));
  });

  test('is unique by its own rows: one of each class, and all of them under "Unique"', async () => {
    const count = async (query, word) =>
      (await fileOf('CSV', eight, query)).split(`,${word},`).length - 1;
    const unique = await count('b=a1.a2.a3&kind=unique', 'true');
    expect(unique).toBe(new Set(shownIn(eight, 'b=a1.a2.a3').map(classOf)).size);
    expect([
      await count('b=a1.a2.a3&kind=unique', 'false'),
      await count('b=a1.a2.a3', 'true'),
    ]).toEqual([0, unique]);
  });

  test('is written as text, CSV and JSON', async () => {
    expect(await fileOf('Text', eight)).toBe(`${solutionsOfEight.join('\n')}\n`);
    expect(JSON.parse(await fileOf('JSON', eight))).toEqual(engine.solveNQueens(8));
    expect(await fileOf('CSV', eight, 'q=h4.a1')).toBe(
      'number,unique,a,b,c,d,e,f,g,h\r\n1,true,1,5,8,6,3,7,2,4\r\n',
    );
    expect(JSON.parse(await fileOf('JSON', eight, 'q=h4.a1'))).toHaveLength(1);
  });
});

test.each([1, 4, 5, 9, 12, 14])(
  'the catalogue of %i has as many classes as are published',
  async (size) => {
    const catalogue = await filled({ size });
    expect(BigInt(catalogue.select(choicesAt('kind=unique')).length)).toBe(
      engine.published(size).unique,
    );
  },
);

test.each([
  { size: 7, rules: 'torus' },
  { size: 10, rules: 'superqueens' },
])(
  'the catalogue of $size under $rules has those solutions, and knows their classes',
  async (board) => {
    const expected = solutionsUnder(board);
    expect(new Catalogue(engine, board).total).toBeUndefined();
    const catalogue = await filled(board);
    expect(catalogue.total).toBe(expected.length);
    expect(shownIn(catalogue).sort()).toEqual(expected.toSorted());
    const rows = JSON.parse(await fileOf('JSON', catalogue));
    expect(rows.map((grid) => grid.map((row) => row.indexOf('Q')))).toEqual(expected);
    const csv = await fileOf('CSV', catalogue);
    const classes = new Set(expected.map((solution) => String(engine.canonical(solution))));
    expect(csv.match(/,true,/g)).toHaveLength(classes.size);
    expect(engine.parseAll(csv).map(engine.solutionOf)).toEqual(shownIn(catalogue));
  },
);

test.each([
  'n=8&kind=unique&solution=12',
  'n=6&q=a2.b4&b=c1&match=any',
  'n=13&rules=torus&solution=4000',
])('the address %s is written as it was read', (query) => {
  expect(linkTo('solutions', choicesParams(choicesAt(query)))).toBe(`#/solutions?${query}`);
});

test.each([
  ['q=b4.d5', 'a queen on b4 and d5'],
  ['q=a1.h8&match=any&b=c3', 'a queen on at least one of a1 and h8, and no queen on c3'],
])('the filter %s is put into words', (query, words) => {
  expect(filterSentence(choicesAt(query))).toBe(`Only solutions with ${words}.`);
});

test('other rules have no unique solutions, and a numbering of their own', async () => {
  expect(choicesAt('rules=torus&kind=unique').isUniqueOnly).toBe(false);
  const torus = changed(choicesAt('kind=unique&solution=5'), { rules: 'torus' });
  expect(torus).toMatchObject({ size: 8, isUniqueOnly: false, chosen: undefined });
  const nearest = (changes) => nearestWithSolutions(engine, { ...torus, ...changes });
  const sizes = await Promise.all([{}, { size: 14 }, { rules: 'superqueens' }].map(nearest));
  expect(sizes).toEqual([11, 13, 10]);
});

describe('a position is found', () => {
  const found = (text, rules = 'classic') => search(engine, text, { size: 8, rules });

  test('in any notation, on its own board if it is whole', () => {
    expect(found('a3, b5, c2, d8, e1, f7, g4 and h6').solution).toEqual(fromDigits('35281746'));
    expect(found('[2, 0, 3, 1]')).toMatchObject({ board: { size: 4 }, solution: [2, 0, 3, 1] });
    expect(found('36')).toMatchObject({
      board: engine.boardOf(engine.parse('a3 b6')),
      solution: null,
    });
  });

  test.each([
    ['a1 h8', 'classic', 'h8 and a1 attack each other along a diagonal.'],
    ['a1 h2', 'torus', 'wraps round the edge'],
    ['15863724', 'superqueens', 'knight’s move'],
    ['AAAB\nCABB\nCCDB\nCDDD', 'classic', 'a board with regions'],
  ])('or explained: %j under %s', (text, rules, words) => {
    expect(found(text, rules).problem).toContain(words);
  });
});

describe('Embed', () => {
  async function offered(query) {
    const choices = choicesAt(query);
    const catalogue = await filled({ size: choices.size, rules: choices.rules });
    const shown = catalogue.select(choices);
    return { choices, catalogue, shown, offers: offersOf(catalogue, choices, shown) };
  }

  test.each(['n=8&q=e4', 'n=8&b=a1.c4', 'n=7&q=g2&b=a1&rules=torus', 'n=8&q=d5&match=any'])(
    'gives a search that finds what %s shows, under the number that it gives',
    async (query) => {
      const { choices, catalogue, shown } = await offered(query);
      const found = [...engine.solutions(filterBoard(choices), { order: 'columns' })];
      expect(found.length).toBeGreaterThan(1);
      for (const chosen of shown) {
        const [, search, game] = offersOf(catalogue, { ...choices, chosen }, shown);
        expect(found[search.params.solution - 1]).toEqual(catalogue.solutionAt(chosen));
        for (const { params } of [search, game])
          expect(linkTo('', params)).toContain(query.replace('&match=any', ''));
      }
    },
  );

  test.each([
    ['n=8', 'board watch play'],
    ['n=8&q=e4', 'watch play board'],
    ['n=8&q=a1.b2', 'watch play'],
    ['n=8&q=e4&kind=unique', 'play board'],
    ['n=8&q=a1.h8&match=any', 'board'],
    ['n=4&q=a1.d4&match=any', ''],
  ])('offers only what can show %s', async (query, views) => {
    const { offers } = await offered(query);
    expect(offers.map(({ view }) => view).join(' ')).toBe(views);
  });

  test('does not send the search to a solution that the filter leaves out', async () => {
    const [picture, search] = (await offered('n=8&b=a1.b1&solution=1')).offers;
    expect([picture.params.b, search.params.solution]).toEqual(['b1', undefined]);
  });
});
