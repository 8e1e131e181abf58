// SVG for print: lengths are millimetres, and there is no colour, font file or script.

export const A4 = { short: 210, long: 297 };
export const MARGIN = 14;
export const TITLE_SIZE = 4.2;
const KEY_SIZE = 2.8;
const KEY_LINE = 5.5;

/** Of the font's size. Text is not measured, so this is enough for the widest usual sans-serif. */
export const CHARACTER_WIDTH = 0.54;
const BOLD_WIDTH = 0.6;

type Attributes = Record<string, string | number | undefined>;

export const rounded = (value: number): number => Number(value.toFixed(4));

/** `content` is markup. No text in a handout comes from a user, and ours needs no escaping. */
export function tag(name: string, attributes: Attributes, content?: string): string {
  const list = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined ? [] : ` ${key}="${typeof value === 'number' ? rounded(value) : value}"`,
  );
  return `<${name}${list.join('')}${content === undefined ? '/>' : `>${content}</${name}>`}`;
}

/** Text whose middle is at a point. */
export const label = (
  text: string | number,
  x: number,
  y: number,
  size: number,
  more?: Attributes,
): string =>
  tag(
    'text',
    { x, y: y + 0.35 * size, 'font-size': size, 'text-anchor': 'middle', ...more },
    `${text}`,
  );

export const placed = (x: number, y: number, scale: number, content: string): string =>
  tag(
    'g',
    { transform: `translate(${rounded(x)} ${rounded(y)}) scale(${rounded(scale)})` },
    content,
  );

/** A title that names many options is set smaller, to stay on the page. */
export function heading(title: string, top: number): string {
  const size = Math.min(TITLE_SIZE, (A4.short - 2 * MARGIN) / (BOLD_WIDTH * title.length));
  return tag(
    'text',
    { x: MARGIN, y: top + TITLE_SIZE, 'font-size': size, 'font-weight': 'bold' },
    title,
  );
}

export type PaperPoint = [x: number, y: number];

/** An arrow that stops `gap` short of its goal, and bows to one side by a share of its length. */
export function arrow(
  from: PaperPoint,
  to: PaperPoint,
  gap: number,
  bow: number,
  more: Attributes & { 'stroke-width': number },
): string {
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  const bend: PaperPoint = [from[0] + across / 2 - bow * down, from[1] + down / 2 + bow * across];
  const near = ([x, y]: PaperPoint, distance: number, turn = 0): PaperPoint => {
    const angle = Math.atan2(bend[1] - y, bend[0] - x) + turn;
    return [rounded(x + distance * Math.cos(angle)), rounded(y + distance * Math.sin(angle))];
  };
  const head = 4.5 * more['stroke-width'];
  const tip = near(to, gap);
  const shaft = `M${near(from, gap / 2)}Q${bend.map(rounded)} ${near(to, gap + head / 2)}`;
  const barbs = [-0.45, 0.45].map((turn) => {
    const [x, y] = near(to, head, turn);
    return [rounded(x + tip[0] - to[0]), rounded(y + tip[1] - to[1])];
  });
  return (
    tag('path', { d: shaft, fill: 'none', stroke: '#000', ...more }) +
    tag('path', { d: `M${tip}L${barbs.join(' ')}z` })
  );
}

/** Samples, each in a square of side 100, with their meanings, in as many lines as they need. */
export function keyOf(
  entries: [sample: string, meaning: string][],
  width: number,
): { markup: string; height: number } {
  let [x, y, markup] = [0, 0, ''];
  for (const [sample, meaning] of entries) {
    const length = 8 + meaning.length * KEY_SIZE * CHARACTER_WIDTH;
    if (x + length > width) [x, y] = [0, y + KEY_LINE];
    markup += placed(x, y, 0.045, sample);
    markup += label(meaning, x + 5.3, y + 2.25, KEY_SIZE, { 'text-anchor': undefined });
    x += length;
  }
  return { markup, height: y + KEY_LINE };
}

export function* svgDocument(
  title: string,
  width: number,
  height: number,
  parts: Iterable<string>,
): Generator<string> {
  const [across, down] = [rounded(width), rounded(height)];
  yield `<svg xmlns="http://www.w3.org/2000/svg" width="${across}mm" height="${down}mm" viewBox="0 0 ${across} ${down}" font-family="Helvetica, Arial, 'Liberation Sans', sans-serif">`;
  yield tag('title', {}, title);
  yield tag('style', {}, `@page{size:A4 ${width > A4.short ? 'landscape' : 'portrait'};margin:0}`);
  yield tag('rect', { width, height, fill: '#fff' });
  yield* parts;
  yield '</svg>';
}
