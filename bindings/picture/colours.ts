export type Colour = readonly [red: number, green: number, blue: number];

export const WHITE: Colour = [255, 255, 255];

export const distance = (a: Colour, b: Colour): number =>
  Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2);

export const brightness = ([red, green, blue]: Colour): number =>
  0.299 * red + 0.587 * green + 0.114 * blue;

export const byChannel = (value: (channel: 0 | 1 | 2) => number): Colour => [
  value(0),
  value(1),
  value(2),
];

/** The value that this share of the others lie below. */
export const quantile = (values: readonly number[], share: number): number =>
  Float64Array.from(values).sort()[Math.round(share * (values.length - 1))] ?? 0;

export const median = (values: readonly number[]): number => quantile(values, 0.5);

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

export const medianColour = (colours: readonly Colour[]): Colour =>
  byChannel((channel) => median(colours.map((colour) => colour[channel])));

export const hexOf = (colour: Colour): string =>
  `#${colour.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`;

export const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));
