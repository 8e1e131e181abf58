import { limits, load } from 'nqueens-wasm';
import { describe, expect, test } from 'vitest';
import { destination, LARGEST_EDITED } from '../../site/shell/destinations.ts';
import { gameAt } from '../../site/shell/game-params.ts';
import { ParamReader } from '../../site/shell/params.ts';
import { playerAt } from '../../site/shell/player-params.ts';
import { filterBoard, readChoices } from '../../site/solutions/choices.ts';
import { notices, notify } from '../../site/ui/notify.ts';

const engine = await load();

/** The board that each view finds in an address. */
const READERS = {
  play: (params) => gameAt(params).board,
  watch: (params) => playerAt(engine, params, { notify }).settings.board,
  solutions: (params) => filterBoard(readChoices(engine, params)),
  lab: (params) => new ParamReader(params).board({ most: LARGEST_EDITED, rules: engine.ruleSets }),
};

const isTaken = {
  play: (size) => size >= 4 && size <= 20,
  watch: () => true,
  solutions: (size, rules) => size <= 14 && rules !== 'regions',
  lab: () => true,
};

const boardOf = (size, rules) =>
  engine.boardOf({
    size,
    rules,
    queens: [{ row: 0, col: 1 }],
    blocked: [{ row: size - 1, col: 0 }],
    ...(rules === 'regions' && {
      regions: Array.from({ length: size }, (_, row) => Array(size).fill(row)),
    }),
  });

describe.each(Object.keys(READERS))('%s', (view) => {
  test.each(engine.ruleSets)('takes a %s board of any size whole, or says why not', (rules) => {
    for (let size = 2; size <= (rules === 'classic' ? LARGEST_EDITED : limits.rules); size++) {
      const board = boardOf(size, rules);
      const { link, refusal } = destination(view, board);
      expect([size, !!link, !refusal]).toEqual([
        size,
        ...Array(2).fill(isTaken[view](size, rules)),
      ]);
      if (!link) continue;
      expect(engine.boardOf(READERS[view](new URLSearchParams(link.split('?')[1])))).toEqual(board);
      expect(notices.value).toEqual([]);
    }
  });
});

test('a refusal names the limit', () => {
  expect(destination('play', boardOf(21, 'classic')).refusal).toBe('Play takes sizes 4 to 20.');
  expect(destination('solutions', boardOf(6, 'regions')).refusal).toBe(
    'Solutions takes no boards with regions.',
  );
});
