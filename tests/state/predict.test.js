import { expect, test } from 'vitest';
import { PANEL_NAMES } from '../../site/widgets/player/panels/names.ts';
import { exercise, watch } from './watch.js';

function answerRightly(quiz) {
  const { required, accepted } = quiz.question.value;
  for (const square of required ?? accepted.slice(-1)) quiz.press(square);
  quiz.check();
}

test('the score counts first answers, and is reported once', () => {
  const scores = [];
  const onScore = (score) => scores.push(score);
  const { quiz, press, goOn } = exercise('n=8&algorithm=forward-checking&predict=5', { onScore });
  for (const name of ['b8', 'a8', 'a8']) press(name);
  for (goOn(); !quiz.isOver.value; goOn()) {
    answerRightly(quiz);
    answerRightly(quiz);
    quiz.pass();
  }
  goOn();
  expect(scores).toEqual([
    { right: 4, total: 5, attempt: 1, isAsSet: true, answers: expect.any(Array) },
  ]);
  expect(scores[0].answers[0]).toEqual({ kind: 'place', step: 0, isRight: false });
});

test('the search cannot be moved past a question, or back before it', () => {
  const { player, quiz, step, press, goOn } = exercise('n=8&step=2&predict=3');
  quiz.next();
  player.goToStep(50);
  player.goToSolution(1);
  quiz.retry();
  expect([step(), quiz.state.place.value]).toEqual([2, 0]);
  press('c7');
  quiz.next();
  quiz.next();
  press('a8');
  goOn();
  expect([quiz.state.place.value, quiz.score.answers.length]).toEqual([1, 1]);
});

test('coming back to an exercise goes on with it, and a second go is named as one', () => {
  const scores = [];
  const host = { attempts: new Map(), onScore: (score) => scores.push(score) };
  exercise('n=8&predict=2', host).press('h1');
  const { quiz, goOn } = exercise('n=8&predict=2', host);
  expect(quiz.state.place.value).toBe(1);
  answerRightly(quiz);
  goOn();
  expect(exercise('n=8&predict=2', host).quiz.isOver.value).toBe(true);
  expect(exercise('n=6&predict=2', host).quiz.state.place.value).toBe(0);
  for (quiz.retry(); !quiz.isOver.value; goOn()) answerRightly(quiz);
  expect(scores).toMatchObject([
    { right: 1, attempt: 1 },
    { right: 2, attempt: 2 },
  ]);
});

test.each([
  ['at once', 0, 0],
  ['past the first answer', 1, 1],
  ['to the end', Infinity, 3],
])('a student who leaves and goes %s cannot come back to what was shown', (_, steps, shown) => {
  const host = { attempts: new Map() };
  const { player, playback, arrived } = exercise('n=8&step=2&predict=3', host);
  player.predict();
  playback.goTo(playback.index + steps);
  arrived();
  playback.goTo(0);
  const back = exercise('n=8&step=2&predict=3', host);
  expect([back.quiz.state.place.value, back.quiz.score.right]).toEqual([shown, 0]);
  expect(back.messages()).toEqual(shown ? [expect.stringContaining('no point')] : []);
});

test('watching counts against an exercise after a reload too, but not before it began, nor at a new try', () => {
  const host = { attempts: new Map() };
  const placeOnReturn = () => exercise('n=8&predict=3', host).quiz.state.place.value;
  watch('n=8&step=900', host).arrived();
  expect(placeOnReturn()).toBe(0);
  watch('n=6&step=90', host).arrived();
  expect(placeOnReturn()).toBe(0);
  watch('n=8&until=all&step=900', host).arrived();
  expect(placeOnReturn()).toBe(3);
  exercise('n=8&predict=3', host).quiz.retry();
  expect(placeOnReturn()).toBe(0);
});

test('a limit on attempts does not make it another search', () => {
  const host = { attempts: new Map() };
  exercise('algorithm=genetic&predict=4', host);
  watch('algorithm=genetic&attempts=99&step=3', host).arrived();
  expect(exercise('algorithm=genetic&predict=4', host).quiz.state.place.value).toBe(1);
});

test.each([
  ['a3 b3 a2 c2 a1 d1', 'Right.'],
  ['a3 b3 a2 c2 a1 d1 d3 d3', 'Right.'],
  ['a3 b3 a2 c2 a1', 'Not all. The queen on a4 attacks d1 along the diagonal.'],
  ['a3 b3 a2 c2 a1 d1 d3', 'No. The queen on a4 does not attack d3'],
])('crossing out %s is told “%s”', (names, verdict) => {
  const { quiz, press } = exercise('n=4&algorithm=forward-checking&predict=1&ask=prune');
  expect(quiz.question.value.prompt()).toContain('Cross them all out,');
  quiz.check();
  for (const name of names.split(' ')) press(name);
  expect(quiz.feedback).toBeUndefined();
  quiz.check();
  expect(quiz.feedback.text.slice(0, verdict.length)).toBe(verdict);
  expect(quiz.score.right).toBe(Number(verdict === 'Right.'));
});

test('on a large board, only the first lines of a pruning are asked for', () => {
  const { quiz } = exercise('n=20&algorithm=forward-checking&predict=1&ask=prune');
  expect(quiz.question.value.prompt()).toContain('as far as row 17');
  expect(quiz.question.value.required).toHaveLength(6);
});

test('each of the equal choices is right, and the one that chance took is named', () => {
  const query = 'n=8&algorithm=min-conflicts&seed=2&predict=1';
  const { accepted } = exercise(query).quiz.question.value;
  expect(accepted.length).toBeGreaterThan(1);
  for (const square of accepted) {
    const { quiz } = exercise(query);
    quiz.press(square);
    expect(quiz.feedback.text).toMatch(/^Right\..*equally good squares, chance took \w\d/);
  }
});

test('no panel that could tell is offered, and no rival runs beside it', () => {
  const { player, messages } = exercise('n=8&compare=forward-checking&predict=3&panels=tree.code');
  expect(PANEL_NAMES.filter((name) => player.offers(name))).toEqual(['code', 'method']);
  expect([player.methods.length, messages()]).toEqual([1, [expect.stringContaining('one search')]]);
});

test('a link stays the exercise as it was set, however far that is', () => {
  const link = 'n=12&order=columns&until=all&step=5000000&predict=6&ask=place.back';
  const { quiz, query, goOn } = exercise(link);
  expect(quiz.question.value.index).toBeGreaterThanOrEqual(5_000_000);
  quiz.pass();
  goOn();
  expect(query()).toBe(link);
});

test.each([
  ['predict=51', 'n=8', 'from 1 to 50'],
  ['predict=3&ask=prune', 'n=8&predict=3', 'ask should be some of place, attack, back'],
])('%s opens as %s, with a message', (query, opened, message) => {
  const view = watch(query);
  expect([view.query(), view.messages()]).toEqual([opened, [expect.stringContaining(message)]]);
});

test('a search that runs out has fewer questions, and one that is over has none', () => {
  const { quiz } = exercise('n=4&predict=50');
  expect([quiz.score.total > 10, quiz.score.total < 50, quiz.sequel]).toEqual([
    true,
    true,
    undefined,
  ]);
  for (const query of ['n=4&step=99', 'n=4&q=a1.b2']) {
    expect(exercise(`${query}&predict=5`).quiz.isOver.value).toBe(true);
  }
});

test('Predict starts at the step on show, or over again at the end, and can be left', () => {
  for (const [step, link] of [
    [20, 'n=4&step=20&predict=10'],
    [61, 'n=4&predict=10'],
  ]) {
    const { player, query } = watch(`n=4&step=${step}`);
    player.predict(player.offeredExercise);
    expect(query()).toBe(link);
    player.predict();
    expect(query()).not.toContain('predict');
  }
});

test('a slip on “Leave” can be undone, but what follows a look ahead is not the exercise set', () => {
  const scores = [];
  const { player, playback, quiz } = exercise('n=8&predict=2', {
    onScore: (it) => scores.push(it),
  });
  quiz.pass();
  player.predict();
  player.predict(player.offeredExercise);
  expect([player.quiz.value.state.exercise.count, player.quiz.value.state.place.value]).toEqual([
    2, 1,
  ]);
  player.predict();
  playback.step(1);
  playback.step(-1);
  expect(player.offeredExercise.count).toBe(10);
  player.predict({ ...quiz.state.exercise, count: 1 });
  answerRightly(player.quiz.value);
  expect(scores).toMatchObject([{ right: 1, isAsSet: false }]);
});
