import { chessName, chessSquare } from 'nqueens-wasm';
import { describe, expect, test } from 'vitest';
import { describeSquares } from '../../site/widgets/board/descriptions.ts';
import { quizScene } from '../../site/widgets/player/predict/scene.ts';
import { naiveDecisions } from '../support/naive-decisions.js';
import { isSame } from '../support/reference.js';
import { lineUnder, squaresOf } from '../support/rules.js';
import { engine, exercise } from './watch.js';

const BOARDS = [
  'n=6',
  'n=8&q=d5&b=a8.c7.b2',
  'n=7&rules=torus',
  'n=10&rules=superqueens',
  'n=7&regions=AAABBBB.AABBBCC.ADDEECC.FFDDECC.FFEEEEC.FGGGCCC.GGGGGCC',
];
const has = (squares, square) => squares.some((other) => isSame(other, square));
const place = (square) => square && `${square.row} ${square.col}`;
const setOf = (squares) => squares.map(place).sort();

/** Calls back with each question, and with what is on the board while it is open. */
function eachQuestion(query, visit) {
  const { player, quiz, goOn } = exercise(`${query}&until=all&seed=5&predict=24`);
  const { board, order } = player.settings;
  for (; !quiz.isOver.value; goOn()) {
    const question = quiz.question.value;
    const scene = quizScene(quiz, player.playback.run);
    const named = question.prompt().match(/\b[a-z]\d+\b/g) ?? [];
    visit({
      question,
      scene,
      board,
      levelOf: (square) => (order === 'rows' ? square.row : square.col),
      queens: scene.queens.filter(({ look }) => look !== 'lifted'),
      lifted: scene.queens.find(({ look }) => look === 'lifted'),
      named: named.map((name) => chessSquare(name, board.size)),
      next: (steps) => {
        player.playback.run.trace.seek(question.index);
        return player.playback.run.trace.nextBatch(steps).at(-1);
      },
    });
    quiz.pass();
  }
  return quiz.state.questions.value;
}

const attackersOf = (square, { board, queens, levelOf }) =>
  queens.filter((queen) => levelOf(queen) !== levelOf(square) && lineUnder(board, queen, square));

/** Where a local search may move a queen, from the rules alone. */
function naiveMoves(algorithm, shown) {
  const { board, queens, levelOf, named } = shown;
  const pairsAfter = (to) => {
    const moved = queens.map((queen) => (levelOf(queen) === levelOf(to) ? to : queen));
    return moved.flatMap((a) => moved.filter((b) => lineUnder(board, a, b))).length / 2;
  };
  if (algorithm === 'annealing') {
    const [from, to] = named;
    return [pairsAfter(to) > pairsAfter(from) ? from : to];
  }
  const open = squaresOf(board.size)
    .filter((it) => !has([...board.blocked, ...board.queens], it))
    .filter((it) => !board.queens.some((given) => lineUnder(board, given, it)))
    .filter((it) => algorithm !== 'min-conflicts' || levelOf(it) === levelOf(named[0]));
  const least = Math.min(...open.map(pairsAfter));
  return open.filter((it) => pairsAfter(it) === least);
}

/** The child's queen in the marked line, from the two parents on show and the cut in the prompt. */
function naiveChild({ question, scene, board, levelOf }) {
  const [, name] = question.prompt().match(/as far as (?:row|column) (\w+),/);
  const last = levelOf({ row: board.size - Number(name), col: name.charCodeAt(0) - 97 });
  const level = levelOf(scene.lines[0]);
  const pair = scene.queens.filter((queen) => levelOf(queen) === level);
  expect(pair.map(({ look }) => look)).toEqual([undefined, 'ghost']);
  return pair[level <= last ? 0 : 1];
}

/** A second parent is faint, and is part of the question. */
function expectNothingGivenAway({ question, scene }, allowed = ['lifted']) {
  expect([scene.rays, scene.arrows, scene.crosses]).toEqual([undefined, undefined, []]);
  expect(scene.queens.filter(({ look, by }) => by || (look && !allowed.includes(look)))).toEqual(
    [],
  );
  expect(question.accepted.filter((it) => has(scene.attacked ?? [], it))).toEqual([]);
  expect(describeSquares(scene, 'chess').join()).not.toContain('attacked by');
}

function expectTrueReasons({ question, board }) {
  const faults = squaresOf(board.size).flatMap((square) => {
    const { text, rays = [] } = question.reasonFor(square);
    const name = chessName(square, board.size);
    const isAboutIt = new RegExp(
      `\\b${name}\\b|(row|column) (${name[0]}|${name.slice(1)})\\b`,
      'i',
    );
    const isTrue = rays.every(({ from, to, line }) => lineUnder(board, from, to) === line);
    const [, ...pair] = text.match(/on (\w+) does not attack (\w+\d)/) ?? [];
    const isSlander = pair[0] && lineUnder(board, ...pair.map((it) => chessSquare(it, board.size)));
    const isSound = isAboutIt.test(text) && isTrue && !isSlander && !/undefined|NaN/.test(text);
    return isSound ? [] : `${name}: ${text}`;
  });
  expect(faults).toEqual([]);
}

describe.each(engine.algorithms)('$name', ({ name: algorithm, isLocal }) => {
  const cases = BOARDS.flatMap((board) => ['rows', 'columns'].map((order) => [board, order]));
  test.each(cases)('is asked about truly on %s by %s', (query, order) => {
    let decisions;
    const questions = eachQuestion(`${query}&algorithm=${algorithm}&order=${order}`, (shown) => {
      const { question, board, queens, lifted, named, scene, levelOf } = shown;
      const { kind, accepted } = question;
      const isCrossover = algorithm === 'genetic' && kind === 'place';
      expectNothingGivenAway(shown, isCrossover ? ['ghost'] : undefined);
      expectTrueReasons(shown);
      if (kind === 'attack') {
        expect(setOf(accepted)).toEqual(setOf(attackersOf(named.at(-1), shown)));
      } else if (isCrossover) {
        expect(setOf(accepted)).toEqual(setOf([naiveChild(shown)]));
      } else if (isLocal) {
        expect(setOf(accepted)).toEqual(setOf(naiveMoves(algorithm, shown)));
        const { to } = shown.next(question.length);
        if (to) expect(question.outcome()).toContain(chessName(to, board.size));
      } else {
        decisions ??= naiveDecisions(board, algorithm, order);
        const spares = kind === 'prune' && scene.lines ? levelOf(scene.lines[0]) : undefined;
        const isThisOne = (it) =>
          it.kind === kind &&
          String(it.queens.map(place)) === String(queens.map(place)) &&
          place(it.lifted) === place(lifted) &&
          it.spares === spares &&
          !it.answer.some((square) => has(scene.attacked ?? [], square));
        let decision;
        do decision = decisions.next().value;
        while (decision && !isThisOne(decision));
        expect(setOf(accepted)).toEqual(setOf(decision.answer));
      }
    });
    expect(questions.length).toBeGreaterThan(2);
  });

  test('has every kind of question that it offers, and only those asked for', () => {
    const { kinds } = exercise(`n=8&algorithm=${algorithm}&predict=1`).quiz.state.exercise;
    const kindsIn = (ask) => {
      const { quiz } = exercise(`n=8&algorithm=${algorithm}&predict=8&ask=${ask}`);
      return new Set(quiz.state.questions.value.map(({ kind }) => kind));
    };
    expect(kindsIn('all')).toEqual(new Set(kinds));
    for (const kind of kinds) expect(kindsIn(kind)).toEqual(new Set([kind]));
  });

  test.each([1, 2, 3, 32])('copes with size %i', (size) => {
    const { quiz, goOn } = exercise(`n=${size}&algorithm=${algorithm}&predict=4`);
    for (; !quiz.isOver.value; goOn()) quiz.pass();
    expect(quiz.score.answers).toHaveLength(size === 32 ? 4 : quiz.score.total);
  });
});

test.each([
  ['n=8&step=2', 'b7', 'No. The queen on a8 attacks b7 along the diagonal. The queen goes to c7.'],
  ['n=8&step=2', 'f7', 'f7 is safe too, but squares are tried from the left, and c7 comes first.'],
  ['n=8&step=2', 'h8', 'Row 8 already has its queen.'],
  ['n=8&step=2', 'b5', 'fills the rows from the top, so row 7 comes before row 5.'],
  ['n=8&step=2&b=c7', 'c7', 'c7 is blocked.'],
  ['n=8&step=60', 'b5', 'b5 has been tried already'],
  ['n=8&step=1&algorithm=permutations', 'a7', 'The queen on a8 already uses the column of a7.'],
  ['n=8&q=d5&algorithm=most-constrained', 'a7', 'Row 7 has 5 free squares, but so has row 8'],
  ['n=8&ask=attack', 'c7', 'c7 does not attack a6, which is 1 row and 2 columns away'],
  ['n=8&ask=back', 'a8', 'The queen on a8 came before the one on d4'],
])('at %s, the answer %s is told “%s”', (query, name, reason) => {
  const { quiz, press } = exercise(`${query}&predict=1`);
  press(name);
  expect([quiz.score.right, quiz.feedback.text]).toEqual([0, expect.stringContaining(reason)]);
});
