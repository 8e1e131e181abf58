import type { Pixels } from '../module/api/picture.ts';
import type { Colour } from './colours.ts';

/** A picture on a white ground, three bytes to a pixel. */
export interface Raster {
  width: number;
  height: number;
  rgb: Uint8ClampedArray;
}

export type Span = readonly [from: number, to: number];

/** Averages squares of `block` by `block` pixels. */
export function rasterOf(
  { width: fullWidth, height: fullHeight, data }: Pixels,
  block: number,
): Raster {
  const [width, height] = [Math.floor(fullWidth / block), Math.floor(fullHeight / block)];
  const rgb = new Uint8ClampedArray(3 * width * height);
  const scale = 1 / (255 * block * block);
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let line = y * block; line < (y + 1) * block; line++) {
        const start = 4 * (line * fullWidth + x * block);
        for (let from = start; from < start + 4 * block; from += 4) {
          const alpha = data[from + 3] as number;
          red += (255 - (data[from] as number)) * alpha;
          green += (255 - (data[from + 1] as number)) * alpha;
          blue += (255 - (data[from + 2] as number)) * alpha;
        }
      }
      rgb[to++] = 255 - red * scale;
      rgb[to++] = 255 - green * scale;
      rgb[to++] = 255 - blue * scale;
    }
  }
  return { width, height, rgb };
}

/** The mean colour of a rectangle. Past the picture's edge, the edge's pixels go on. */
export function colourIn({ width, height, rgb }: Raster, across: Span, down: Span): Colour {
  const left = Math.min(Math.max(Math.round(across[0]), 0), width - 1);
  const right = Math.min(Math.max(Math.round(across[1]), left + 1), width);
  const top = Math.min(Math.max(Math.round(down[0]), 0), height - 1);
  const bottom = Math.min(Math.max(Math.round(down[1]), top + 1), height);
  let red = 0;
  let green = 0;
  let blue = 0;
  for (let y = top; y < bottom; y++) {
    for (let at = 3 * (y * width + left); at < 3 * (y * width + right); at += 3) {
      red += rgb[at] as number;
      green += rgb[at + 1] as number;
      blue += rgb[at + 2] as number;
    }
  }
  const area = (right - left) * (bottom - top);
  return [red / area, green / area, blue / area];
}
