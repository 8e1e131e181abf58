import { clamp } from '../../ui/numbers.ts';

/** A space, in rem. */
export interface Room {
  width: number;
  height: number;
}

export interface Fit {
  /** The controls are beside the board, under it, or in a narrow strip along it. */
  shape: 'wide' | 'tall' | 'squat';
  /** Of the board, in rem. */
  side: number;
  hasLegend: boolean;
}

/** Below this, a larger board is worth cramped controls. */
const SMALL_SIDE = 16;
const SIDE_WITH_LEGEND = 23;
const LEGEND_HEIGHT = 1.5;

/** The layout that gives the largest board, with the sentence and the tools in view beside it. */
export function fitInto({ width, height }: Room): Fit {
  // What each layout takes from the width and the height follows from fitted.css.
  const fit = (shape: Fit['shape'], across: number, down: number): Fit => {
    const side = Math.min(width - across, height - down - LEGEND_HEIGHT);
    if (side >= SIDE_WITH_LEGEND) return { shape, side, hasLegend: true };
    return { shape, side: Math.min(width - across, height - down), hasLegend: false };
  };
  const larger = (a: Fit, b: Fit): Fit => (b.side > a.side ? b : a);
  const roomy = larger(fit('wide', clamp(0.45 * width, 17.5, 22), 0), fit('tall', 0, 14));
  return roomy.side < SMALL_SIDE ? larger(roomy, fit('squat', 5.25, 4.5)) : roomy;
}
