/**
 * The motifs of the Regions dailies, a week to a line from Monday, and then round again. Each can be
 * made at its weekday's size and grade. Any change here changes dailies that people have played.
 */
// biome-ignore format: a week to a line.
const ROTA = [
  'digit 4', 'flower', 'rosette', 'L shapes', 'arrowheads', 'mushroom', 'viewfinder',
  'letter G', 'pluses', 'rainbow', 'facing corners', 'boat', 'frames', 'letter K',
  'Z shapes', 'tulip', 'spiral', 'steps', 'T shapes', 'letter A', 'crown',
  'digit 2', 'jewel', 'fir tree', 'staircase', 'hammers', 'ripples', 'umbrella',
  'digit 3', 'snakes', 'house', 'chevrons', 'diamond', 'letter H', 'cactus',
  'bullseye', 'boomerangs', 'letter Q', 'corners', 'double spiral', 'castle', 'digit 7',
  'elbows', 'whirlpool', 'heart', 'spaced corners', 'letter M', 'butterfly', 'stairs',
  'cups', 'coil', 'fish', 'squares', 'letter S', 'target', 'five corners',
];

const FIRST_MONDAY = Date.UTC(2024, 0, 1);
const DAY_MS = 86_400_000;

/** Before the first Monday the remainder is negative, and counts from the end. */
export const motifOn = (day: Date): string =>
  ROTA.at(((day.getTime() - FIRST_MONDAY) / DAY_MS) % ROTA.length) as string;
