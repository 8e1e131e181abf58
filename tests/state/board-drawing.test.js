import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PALETTE, regionColour } from '../../bindings/game/colours.ts';
import { leastDifference, looksOf } from '../../bindings/game/vision.ts';
import { howAttacked } from '../../bindings/teaching/index.ts';
import { partName } from '../../bindings/words/names.ts';
import { describeSquares } from '../../site/widgets/board/descriptions.ts';
import { coloursOf, vocabularyOf } from '../../site/widgets/board/regions.ts';
import { edgesBetween } from '../../site/widgets/board/units.ts';
import { wayOf } from '../../site/widgets/board/ways.ts';
import { checkProperty } from '../support/reference.js';
import { boardsUnder, lineUnder, regionsFrom, squaresOf } from '../support/rules.js';

const regions = regionsFrom('AAB ACB CCB');
const difference = (a, b) => leastDifference(looksOf(a), looksOf(b));

test('a diagonal of a torus is drawn as a diagonal that ends on its target', () => {
  for (let size = 2; size <= 7; size++) {
    for (const from of squaresOf(size)) {
      for (const to of squaresOf(size)) {
        const line = lineUnder({ size, rules: 'torus' }, from, to);
        if (line !== 'diagonal') continue;
        const { down, right } = wayOf({ from, to, line }, size);
        const end = { row: from.row + down, col: from.col + right };
        const isWrapped = end.row !== to.row || end.col !== to.col;
        expect([Math.abs(down), (end.row + size) % size, (end.col + size) % size]).toEqual([
          Math.abs(right),
          to.row,
          to.col,
        ]);
        expect(howAttacked({ from, to, line }).includes('wraps')).toBe(isWrapped);
      }
    }
  }
});

const unitName = (part, board) => partName(part, vocabularyOf(board, 'chess'));

const FILLS = Object.values(PALETTE);

test('borders run between regions and round the board, and nowhere else', () => {
  const edges = edgesBetween(3, (row, col) => regions[row]?.[col]).match(/M[^M]+/g);
  expect(edges).toHaveLength(12 + 6);
  expect(edges).toContain('M100 100h100');
  expect(edges).not.toContain('M100 0v100');
});

test('32 regions have 32 names and colours, and a queen shows on each, by day and by night', () => {
  expect(new Set(FILLS.map((fill) => regionColour(fill).name)).size).toBe(32);
  expect(new Set(FILLS).size).toBe(32);
  // As WCAG 2.2 defines contrast.
  function luminance(colour, brightness = 1) {
    const [red, green, blue] = colour.match(/\w\w/g).map((hex) => {
      const value = (brightness * Number.parseInt(hex, 16)) / 255;
      return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
    });
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  }
  for (const fill of FILLS) {
    expect(luminance(fill) / luminance('#26211b')).toBeGreaterThan(4.5);
    expect(luminance(fill, 0.9) / luminance('#17130f')).toBeGreaterThan(4);
  }
});

test('the measure of difference knows the colours that the colour-blind confuse', () => {
  expect(difference('#c86432', '#789632')).toBeLessThan(0.05);
  expect(difference('#2850c8', '#f0dc50')).toBeGreaterThan(0.3);
});

test('neighbours have colours that every kind of eye tells apart', () => {
  checkProperty(
    fc.property(boardsUnder('regions', 32, 0), ({ size, regions }) => {
      const colours = coloursOf({ size, regions });
      expect(new Set(colours.map(({ colour }) => colour)).size).toBe(size);
      const pairs = squaresOf(size).flatMap(({ row, col }) =>
        [regions[row][col + 1], regions[row + 1]?.[col]]
          .filter((other) => other !== undefined && other !== regions[row][col])
          .map((other) => difference(colours[other].colour, colours[regions[row][col]].colour)),
      );
      // Two colours can just be told apart at about 0.02.
      expect(Math.min(...pairs)).toBeGreaterThan(0.04);
    }),
    40,
  );
});

test('regions are named by colour, and by letter too when letters are on show', () => {
  const board = { size: 3, regions, colours: FILLS.slice(0, 3) };
  const names = [{ region: 0 }, { row: 0 }, { col: 2 }].map((unit) => unitName(unit, board));
  expect(names).toEqual(['the blue region', 'row 3', 'column c']);
  expect(unitName({ region: 2 }, { ...board, hasLetters: true })).toBe('the red region (C)');
});

// The colours of CSS, with the everyday word that their own names hold.
test.each(
  Object.entries({
    red: 'ff0000 8b0000 cd5c5c dc143c ff6347',
    pink: 'ffc0cb ffb6c1 ff69b4 ff1493',
    orange: 'ffa500 ff8c00',
    yellow: 'ffff00 ffd700',
    brown: '8b4513',
    beige: 'f5f5dc',
    olive: '808000',
    green: '008000 90ee90 228b22 2e8b57 98fb98 8fbc8f 006400 00ff7f',
    turquoise: '40e0d0 afeeee 48d1cc',
    teal: '008080',
    blue: '0000ff add8e6 87ceeb 4682b4 4169e1 191970 6495ed',
    purple: '800080 9370db 663399',
    grey: '808080 d3d3d3 696969',
    white: 'ffffff f8f8ff',
  }),
)('a colour from a picture is called %s', (name, colours) => {
  for (const digits of colours.split(' '))
    expect(regionColour(`#${digits}`).name, digits).toBe(name);
});

test('a colour is drawn as it is, unless crosses would not show on it', () => {
  expect(regionColour('#96beff').colour).toBe('#96beff');
  const { colour: fill } = regionColour('#000040');
  expect(difference(fill, '#26211b')).toBeGreaterThan(0.3);
  expect(regionColour(fill).name).toBe('blue');
});

test('regions of one colour are told apart by a square', () => {
  const board = {
    size: 3,
    regions: regionsFrom('AAB ACB CCB'),
    colours: ['#90ee90', '#ffff00', '#228b22'],
  };
  expect([0, 1, 2].map((region) => unitName({ region }, board))).toEqual([
    'the green region (at a3)',
    'the yellow region',
    'the green region (at b2)',
  ]);
});

test('a screen reader hears what the board was told, and no rule of its own', () => {
  const [a3, b3, c1] = [
    { row: 0, col: 0 },
    { row: 0, col: 1 },
    { row: 2, col: 2 },
  ];
  const words = describeSquares(
    {
      size: 3,
      regions,
      colours: FILLS,
      queens: [a3, b3].map((square) => ({ ...square, look: 'clash' })),
      rays: [{ from: a3, to: b3, line: 'row' }],
      attacked: [{ row: 1, col: 2, by: b3 }, c1],
    },
    'chess',
  );
  expect([0, 1, 5, 6, 8].map((index) => words[index])).toEqual([
    'a3, blue region, queen, attacked by b3',
    'b3, blue region, queen, attacked by a3',
    'c2, yellow region, attacked by b3',
    'a1, red region',
    'c1, yellow region, ruled out',
  ]);
});
