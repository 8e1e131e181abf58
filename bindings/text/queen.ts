// Our queen, in a square of side 100. The site compiles this file too, so it imports nothing.
const CROWN = 'M29 70 19 33l17 17 3-25 11 22 11-22 3 25 17-17-10 37z';
const PEARLS = [
  [19, 30],
  [39, 21],
  [61, 21],
  [81, 30],
] as const;
const PEARL_RADIUS = 5;
const BASE = { x: 26, y: 75, width: 48, height: 9, rx: 4 };

/** As SVG elements. */
export const queenShapes = (): string =>
  [
    `<path d="${CROWN}"/>`,
    ...PEARLS.map(([x, y]) => `<circle cx="${x}" cy="${y}" r="${PEARL_RADIUS}"/>`),
    `<rect x="${BASE.x}" y="${BASE.y}" width="${BASE.width}" height="${BASE.height}" rx="${BASE.rx}"/>`,
  ].join('');

/** As the data of one path, which can be outlined as a whole, or drawn on a canvas. */
export function queenPath(): string {
  const arc = `a${PEARL_RADIUS} ${PEARL_RADIUS} 0 1 1-.1 0z`;
  const pearls = PEARLS.map(([x, y]) => `M${x} ${y - PEARL_RADIUS}${arc}`);
  const { x, y, width, height, rx } = BASE;
  const [flat, end] = [width - 2 * rx, `a${rx} ${rx} 0 0 1 0`];
  return `${CROWN}${pearls.join('')}M${x + rx} ${y}h${flat}${end} ${height}h${-flat}${end} ${-height}z`;
}
