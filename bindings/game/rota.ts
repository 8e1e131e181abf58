/**
 * The motifs of the Regions dailies, a week to a line from Monday, and then round again. Each can be
 * made at its weekday's size and grade. Any change here changes dailies that people have played.
 */
// biome-ignore format: a week to a line.
const ROTA = [
  'squares', 'digit 6', 'maze', 'spaced corners', 'boat', 'snakes', 'links',
  'letter N', 'padlock', 'arrowheads', 'tulip', 'T shapes', 'rainbow', 'horseshoes',
  'letter G', 'facing corners', 'anchor', 'coil', 'boomerangs', 'stairs', 'letter H',
  'tree', 'digit 7', 'spiral', 'Z shapes', 'two staircases', 'mushroom', 'letter M',
  'double spiral', 'corners', 'umbrella', 'cups', 'letter A', 'butterfly', 'viewfinder',
  'staircase', 'letter X', 'fir tree', 'hammers', 'heart', 'frames', 'five corners',
  'digit 2', 'L shapes', 'rosette', 'trophy', 'letter Q', 'house', 'chevrons',
  'bullseye', 'pluses', 'rocket', 'steps', 'letter S', 'target', 'cactus',
];

const FIRST_MONDAY = Date.UTC(2024, 0, 1);
const DAY_MS = 86_400_000;

/** Before the first Monday the remainder is negative, and counts from the end. */
export const motifOn = (day: Date): string =>
  ROTA.at(((day.getTime() - FIRST_MONDAY) / DAY_MS) % ROTA.length) as string;
