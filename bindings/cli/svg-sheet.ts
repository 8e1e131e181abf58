import type { Solution } from '../module/api/board.ts';
import { QueensError } from '../module/errors.ts';
import { withCommas } from '../module/input/values.ts';

/** A sheet's size comes first, so its solutions are held until the last is found. */
const MOST_PICTURES = 100_000;

function gather(solutions: Iterable<Solution>): Solution[] {
  const all: Solution[] = [];
  for (const solution of solutions) {
    if (all.push(solution) <= MOST_PICTURES) continue;
    throw new QueensError(
      'too-large',
      `One SVG holds at most ${withCommas(MOST_PICTURES)} solutions, and this board has more. Add --limit.`,
      { limit: MOST_PICTURES },
    );
  }
  return all;
}

/** The parts of one SVG document that shows solutions of one board in rows. None gives nothing. */
export function* svgSheet(
  solutions: Iterable<Solution>,
  draw: (solution: Solution) => string,
): Generator<string> {
  const all = gather(solutions);
  if (all.length <= 1) return yield* all.map(draw);

  const side = Number(/ width="(\d+)"/.exec(draw(all[0] as Solution))?.[1]);
  const gap = Math.round(side / 12);
  const offset = (index: number): number => gap + index * (side + gap);
  const columns = Math.ceil(Math.sqrt(all.length));
  const [width, height] = [offset(columns), offset(Math.ceil(all.length / columns))];
  yield `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}">`;
  yield `<title>${withCommas(all.length)} solutions</title>`;
  for (const [index, solution] of all.entries()) {
    const place = `x="${offset(index % columns)}" y="${offset(Math.floor(index / columns))}"`;
    const picture = draw(solution).replace('<svg ', `<svg ${place} `);
    // An id may occur once, so the first picture's definitions serve all.
    yield index === 0 ? picture : picture.replace(/<defs>.*?<\/defs>\n?/s, '');
  }
  yield '</svg>';
}
