import { QueensError } from 'nqueens-wasm';
import { grouped } from '../../words/english.ts';
import { captionOf, titleOf } from './captions.ts';
import { diagramOf, draw, groundOf, keyTo, MARKS, markId } from './diagram.ts';
import { type Excerpt, framesOf, traceBefore, type Writing } from './excerpt.ts';
import {
  A4,
  CHARACTER_WIDTH,
  heading,
  keyOf,
  MARGIN,
  placed,
  svgDocument,
  TITLE_SIZE,
  tag,
} from './paper.ts';

/** By the size of the board. Squares stay above 4 mm, and a sheet within about ten pages. */
const LAYOUTS = [
  { largest: 5, columns: 4, side: 27, mostSteps: 120 },
  { largest: 10, columns: 3, side: 40, mostSteps: 120 },
  { largest: 19, columns: 2, side: 80, mostSteps: 40 },
  { largest: 32, columns: 1, side: 170, mostSteps: 10 },
];
const WIDTH = A4.short - 2 * MARGIN;
const TEXT_SIZE = 2.9;
const LINE = 3.4;
const NAME_SIZE = 2.4;
/** Beside and below a board, for the names of its rows and columns. */
const GUTTER = 4;

function wrapped(text: string, width: number): string[] {
  const most = Math.floor(width / (TEXT_SIZE * CHARACTER_WIDTH));
  // A square's name, such as "(3, 2)", stays on one line.
  const [line = '', ...words] = text.split(/ (?!\d+\))/);
  const lines = [line];
  for (const word of words) {
    if (`${lines.at(-1)} ${word}`.length > most) lines.push(word);
    else lines[lines.length - 1] += ` ${word}`;
  }
  return lines;
}

function captionMarkup(index: number, lines: string[], top: number): string {
  const number = tag('tspan', { 'font-weight': 'bold' }, `${index}.`);
  const spans = lines.map((line, at) =>
    tag(
      'tspan',
      { x: 0, y: top + (at + 1) * LINE },
      at === 0 ? number + line.slice(`${index}.`.length) : line,
    ),
  );
  return tag('text', { 'font-size': TEXT_SIZE }, spans.join(' '));
}

/** A board for each step, on pages of A4 one below another. A single page is cut to what is on it. */
export function* sheet(excerpt: Excerpt, hasCaptions: boolean): Writing {
  const { search, first, last, naming } = excerpt;
  const { size } = search.board;
  const layout = LAYOUTS.find(({ largest }) => size <= largest);
  if (!layout) {
    const limit = LAYOUTS.at(-1)?.largest;
    const message = `A sheet shows boards up to size ${limit}, as the squares of a larger one could not be read on A4.`;
    throw new QueensError('too-large', message, { limit, option: 'size' });
  }
  const { columns, side, mostSteps: limit } = layout;
  const trace = yield* traceBefore(excerpt);
  const frames = [...framesOf(trace, { ...excerpt, last: Math.min(last, first + limit) })];
  if (frames.length > limit) {
    const message = `A sheet holds at most ${grouped(limit)} steps of a board of this size, and this range has more.`;
    throw new QueensError('too-large', message, { limit, option: 'last' });
  }

  const pitch = WIDTH / columns;
  const scale = side / (100 * size);
  const cells = frames.map((frame) => {
    const { index } = frame.state;
    const lines = wrapped(
      hasCaptions ? `${index}. ${captionOf(frame, excerpt)}` : `${index}.`,
      pitch - 2,
    );
    return { index, lines, diagram: diagramOf(frame, search) };
  });
  const title = titleOf(excerpt, first + frames.length - 1);
  const key = keyOf(keyTo(cells.map(({ diagram }) => diagram)), WIDTH);
  const headHeight = TITLE_SIZE + 2.5 + key.height + 2;
  const head = (top: number): string =>
    heading(title, top) + placed(MARGIN, top + TITLE_SIZE + 2.5, 1, key.markup);
  const ground = `nqueens-ground-${size}`;
  const definitions = [
    tag('g', { id: ground }, groundOf(search.board, naming, NAME_SIZE / scale)),
    ...Object.entries(MARKS).map(([mark, [shape]]) => tag('g', { id: markId(mark) }, shape)),
  ];

  const parts = [tag('defs', {}, definitions.join('')), head(MARGIN)];
  let [pages, top] = [1, MARGIN + headHeight];
  for (let start = 0; start < cells.length; start += columns) {
    const row = cells.slice(start, start + columns);
    const height = side + GUTTER + LINE * Math.max(...row.map(({ lines }) => lines.length));
    if (top + height > pages * A4.long - MARGIN) {
      top = pages++ * A4.long + MARGIN;
      parts.push(head(top));
      top += headHeight;
    }
    for (const [column, { index, lines, diagram }] of row.entries()) {
      const board = placed(
        GUTTER,
        0,
        scale,
        tag('use', { href: `#${ground}` }) + draw(diagram, search.board),
      );
      parts.push(
        placed(
          MARGIN + column * pitch,
          top,
          1,
          board + captionMarkup(index, lines, side + GUTTER - 0.5),
        ),
      );
    }
    top += height + 3;
  }
  // A shade under whole pages, or rounding would print a blank one after them.
  const height = pages > 1 ? pages * A4.long - 1 : Math.min(top + MARGIN, A4.long - 1);
  yield* svgDocument(title, A4.short, height, parts);
}
