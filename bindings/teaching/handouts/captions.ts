import { TUNING } from '../../module/search/local-options.ts';
import { capitalised, grouped } from '../../words/english.ts';
import { sentenceFor } from '../../words/sentences.ts';
import type { Frame } from '../../words/types.ts';
import type { Excerpt } from './excerpt.ts';

/** Watch's sentence. Away from the screen a region has no colour, so it goes by its letter. */
export const captionOf = (frame: Frame, { search, naming }: Excerpt): string =>
  sentenceFor(frame, search, {
    ...search.board,
    naming,
    regionNames: 'letters',
    colours: () => [],
  });

/** All that it takes to make the same steps again. `last` is where the range really ended. */
export function titleOf({ search, first }: Excerpt, last: number): string {
  const { board, method, order, seed, knobs } = search;
  const name = /^(most|min)-/.test(method.name) ? method.name : method.name.replace('-', ' ');
  return [
    `${capitalised(name)} on ${board.size} × ${board.size}`,
    (board.rules ?? 'classic') !== 'classic' && `${board.rules} rules`,
    order === 'columns' && 'by columns',
    method.isLocal && `seed ${seed}`,
    knobs.start && 'from a set board',
    ...TUNING.map((knob) => knobs[knob] !== undefined && `${knob} ${knobs[knob]}`),
    first === last ? `step ${grouped(first)}` : `steps ${grouped(first)} to ${grouped(last)}`,
  ]
    .filter(Boolean)
    .join(', ');
}
