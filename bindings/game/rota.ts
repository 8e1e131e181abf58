/**
 * The motifs of the Regions dailies, a week to a line from Monday, and then round again. Each can be
 * made at its weekday's size and grade. Any change here changes dailies that people have played.
 */
// biome-ignore format: a week to a line.
const ROTA = [
  'three corners', 'hammers', 'diamond', 'flower', 'letter W', 'house', 'arrowheads',
  'Z shapes', 'padlock', 'maze', 'five corners', 'letter Q', 'fir tree', 'horseshoes',
  'squares', 'corners', 'digit 8', 'L shapes', 'heart', 'target', 'crown',
  'boomerangs', 'facing corners', 'letter M', 'spaced corners', 'ripples', 'rainbow', 'letter K',
  'planks', 'digit 3', 'spiral', 'steps', 'boat', 'T shapes', 'umbrella',
  'letter E', 'coil', 'chevrons', 'elbows', 'mushroom', 'frames', 'staircase',
  'letter Y', 'pluses', 'double spiral', 'tulip', 'digit 7', 'castle', 'stairs',
  'tree', 'cups', 'rosette', 'letter X', 'two staircases', 'letter A', 'cactus',
];

const FIRST_MONDAY = Date.UTC(2024, 0, 1);
const DAY_MS = 86_400_000;

/** Before the first Monday the remainder is negative, and counts from the end. */
export const motifOn = (day: Date): string =>
  ROTA.at(((day.getTime() - FIRST_MONDAY) / DAY_MS) % ROTA.length) as string;
