// The commands that make puzzles, and reason about them.
import type { Board } from '../module/api/board.ts';
import type { Difficulty, Puzzle, PuzzleOptions, Style } from '../module/api/puzzle.ts';
import type { Queens } from '../module/api/queens.ts';
import { refuse, wholeNumber } from '../module/input/values.ts';
import { counted } from '../words/english.ts';
import { explain } from '../words/index.ts';
import { type Command, numberOption, rulesOption } from './arguments.ts';
import { boardOf } from './input.ts';
import { EXIT, print, printAll, tell } from './output.ts';
import { apart, NO_SOLUTION, notationOf } from './positions.ts';

const MOST_PUZZLES = 100_000;
/** A small size has few puzzles. After so many repeats in a row, they are taken to have run out. */
const MOST_REPEATS = 1000;

/** The puzzles of one seed after another, less any that has come before. */
function* differentPuzzles(
  queens: Queens,
  first: Puzzle,
  options: PuzzleOptions,
): Generator<Puzzle> {
  const seen = new Set<string>();
  for (let made = first, repeats = 0; repeats < MOST_REPEATS; repeats++) {
    const text = queens.format(made, 'json');
    if (!seen.has(text)) {
      seen.add(text);
      repeats = 0;
      yield made;
    }
    made = queens.puzzle({ ...options, seed: (made.seed + 1) % 2 ** 32 });
  }
}

export const puzzle: Command = async (queens, request) => {
  if (request.board !== undefined) refuse('puzzle takes no BOARD. Give its size with --size.');
  const { json, difficulty, style, motif } = request.options;
  // Only Regions has styles, so they need no --rules.
  const rules = rulesOption(request) ?? (style || motif ? 'regions' : undefined);
  const notation = notationOf(request, rules === 'regions' ? 'regions' : 'grid');
  const count = wholeNumber(numberOption(request, 'count') ?? 1, '--count', 1, MOST_PUZZLES);
  if (count > 1 && (notation === 'svg' || notation === 'dimacs')) {
    refuse(
      `A file of ${notation} holds one puzzle. Leave out --count, or choose another --format.`,
    );
  }
  const options = {
    rules: rules as PuzzleOptions['rules'],
    size: numberOption(request, 'size'),
    difficulty: difficulty as Difficulty | undefined,
    style: style as Style | undefined,
    motif,
  };
  const first = queens.puzzle({ ...options, seed: numberOption(request, 'seed') });

  function* texts(): Generator<string> {
    let left = count;
    for (const made of differentPuzzles(queens, first, options)) {
      yield json ? JSON.stringify(made) : queens.format(made, notation);
      if (--left === 0) return;
    }
  }
  const printed = await printAll(apart(texts()));
  if (!json) {
    const ruled = first.rules ? `--rules ${first.rules} ` : '';
    const look = (style ? ` --style ${style}` : '') + (motif ? ` --motif "${motif}"` : '');
    const several = count > 1 ? ` --count ${count}` : '';
    tell(
      `Made with ${ruled}--size ${first.size} --difficulty ${first.difficulty}${look} --seed ${first.seed}${several}`,
    );
  }
  if (printed === count) return EXIT.done;
  tell(`nqueens: Only ${counted(printed, 'different puzzle')} came up. A larger --size has more.`);
  return EXIT.gaveUp;
};

export const grade: Command = async (queens, request) => {
  const board = await boardOf(queens, request);
  const found = queens.grade(board);
  await print(request.options.json ? JSON.stringify({ size: board.size, grade: found }) : found);
  return found === 'none' ? EXIT.noSolution : EXIT.done;
};

/** Every queen on the board counts as given, so there are no mistakes to point out. */
function hintOn(queens: Queens, board: Board): { sentence: string; json: object } {
  const explanation = explain(queens, board, {}, { regionNames: 'letters' });
  if (!explanation) return { sentence: 'This board is solved.', json: { hint: null } };
  const { hint, where, links, why } = explanation;
  return {
    sentence: [where, ...links, why].map((stage) => stage.sentence).join('\n'),
    json: { hint, where: where.sentence, why: why.sentence },
  };
}

export const hint: Command = async (queens, request) => {
  const board = await boardOf(queens, request);
  const { json } = request.options;
  if (queens.grade(board) === 'none') {
    if (json) await print(JSON.stringify({ size: board.size, grade: 'none' }));
    else tell(NO_SOLUTION);
    return EXIT.noSolution;
  }
  const given = hintOn(queens, board);
  await print(json ? JSON.stringify({ size: board.size, ...given.json }) : given.sentence);
  return EXIT.done;
};
