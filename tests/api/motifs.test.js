import { load } from 'nqueens-wasm';
import { palette } from 'nqueens-wasm/game';
import { describe, expect, test } from 'vitest';
import { expectSound, kindsOf, showsMotif } from '../support/motifs.js';
import { nativePath, outputOf } from '../support/processes.js';
import { GRADES, gradeOf } from './puzzle-reference.js';

const queens = await load();
const make = (options) => queens.puzzle({ rules: 'regions', seed: 1, ...options });
const seeds = (count) => [...Array(count).keys()];
const DRAWN = queens.styles.filter((style) => style !== 'patchwork');
const kindsIn = (style) => queens.motifs.filter((it) => it.style === style).flatMap(kindsOf);

test('there are six styles, and each motif has a name of its own', () => {
  expect(queens.styles).toEqual(['patchwork', 'rings', 'stairs', 'shapes', 'letters', 'pictures']);
  expect(new Set(queens.motifs.map(({ name }) => name)).size).toBe(queens.motifs.length);
});

// The suite `stress` has every size and grade of every motif.
describe.each(DRAWN)('the style %s', (style) => {
  test('shows each of its motifs on a sound puzzle', () => {
    for (const [seed, motif] of queens.motifs.filter((it) => it.style === style).entries()) {
      const kinds = kindsOf(motif);
      const made = make({ ...kinds[seed % kinds.length], seed });
      expect(made).toMatchObject({ style, motif: motif.name });
      expectSound(queens, made);
    }
  });

  test.each(GRADES)('has %s puzzles, as the naive reference grades them', (difficulty) => {
    const sizes = kindsIn(style).flatMap((it) => (it.difficulty === difficulty ? it.size : []));
    expect(gradeOf(make({ style, difficulty, size: Math.min(...sizes) }))).toBe(difficulty);
  });
});

test('the check of a motif sees a board that is mirrored, upside down or another', () => {
  const made = make({ motif: 'letter F', size: 7 });
  const others = [
    made.regions.map((row) => row.toReversed()),
    made.regions.toReversed(),
    make({ motif: 'letter E', size: 7 }).regions,
  ];
  expect(showsMotif(made)).toBe(true);
  expect(others.map((regions) => showsMotif({ ...made, regions }))).toEqual([false, false, false]);
});

test('a heart is red and a tree is green, on a quiet ground', () => {
  const drawnIn = (made, name) =>
    made.regions.map((row) =>
      row.map((it) => (palette(made)[it].name === name ? '#' : '.')).join(''),
    );
  const heart = make({ motif: 'heart', size: 9 });
  expect(drawnIn(heart, 'red').filter((row) => row.includes('#'))).toEqual([
    '..##.##..',
    '.#######.',
    '.#######.',
    '..#####..',
    '...###...',
    '....#....',
  ]);
  expect(drawnIn(make({ motif: 'tree', size: 7 }), 'green')).toContain('.#####.');
  const isPale = ({ colour }) => colour.match(/\w\w/g).every((it) => Number.parseInt(it, 16) > 150);
  expect(palette(heart).filter(isPale)).toHaveLength(8);
});

test('a seed chooses among all the styles, and naming its choice gives the same puzzle', () => {
  const all = seeds(40).map((seed) => make({ size: 7, seed }));
  expect(new Set(all.map(({ style }) => style))).toEqual(new Set(queens.styles));
  for (const made of all.slice(0, 6)) {
    const { size, seed, style, motif } = made;
    expect([make({ size, seed, style }), make({ size, seed, motif })]).toEqual([made, made]);
  }
});

test('a style is refused at each size and grade that none of its motifs has', () => {
  for (const style of DRAWN) {
    for (const difficulty of GRADES) {
      for (let size = 5; size <= 14; size++) {
        if (kindsIn(style).some((it) => it.size === size && it.difficulty === difficulty)) continue;
        expect(() => make({ style, size, difficulty })).toThrow(
          expect.objectContaining({ code: 'invalid-input', option: 'style' }),
        );
      }
    }
  }
  expect(make({ size: 14 }).style).toBe('patchwork');
});

test.each([
  [
    { style: 'letters', size: 14 },
    'style',
    "The style 'letters' has no easy puzzle of size 14. At that grade its size may be 5, 6, 7, 8, 9, 10 or 11. At this size and grade, style may be 'patchwork'.",
  ],
  [{ motif: 'heart', size: 6 }, 'motif', "The motif 'heart' has no easy puzzle of size 6."],
  [{ motif: 'key', difficulty: 'hard' }, 'motif', "Its difficulty may be 'easy' or 'medium'."],
  [{ style: 'blobs' }, 'style', "style must be 'patchwork', 'rings',"],
  [{ style: null }, 'style', 'not null'],
  [{ motif: 'hart' }, 'motif', "'heart'"],
  [{ motif: 'heart', style: 'letters' }, 'motif', "motif must be 'letter A',"],
  [{ rules: undefined, style: 'rings' }, 'style', "Add rules: 'regions'"],
  [{ rules: 'classic', motif: 'heart' }, 'motif', 'is for a puzzle with regions'],
])('%j is refused by name', async (options, option, words) => {
  const refusal = { code: 'invalid-input', option, message: expect.stringContaining(words) };
  expect(() => make(options)).toThrow(expect.objectContaining(refusal));
  await expect(queens.generate({ rules: 'regions', ...options })).rejects.toMatchObject(refusal);
});

test('a seed that finds nothing in time gives the board of seed 0', () => {
  const kind = { motif: 'letter X', size: 9, difficulty: 'hard' };
  const [late, spare, usual] = [89, 0, 1].map((seed) => make({ ...kind, seed }));
  expect(late).toEqual({ ...spare, seed: 89 });
  expect(usual.regions).not.toEqual(spare.regions);
});

test('a seed gives the same board of each style natively and in WebAssembly', () => {
  const wanted = DRAWN.flatMap((style) =>
    GRADES.map((difficulty) => kindsIn(style).findLast((it) => it.difficulty === difficulty)),
  );
  const input = wanted
    .map(({ size, difficulty, motif }) =>
      [size, GRADES.indexOf(difficulty), 1, queens.ruleSets.indexOf('regions'), motif].join(' '),
    )
    .join('\n');
  const native = outputOf(nativePath('tests/native/nqueens_puzzle'), [], { input }).split('\n');
  expect(native.map((line) => JSON.parse(line).regions)).toEqual(
    wanted.map((options) => make(options).regions.flat()),
  );
});
