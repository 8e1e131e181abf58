import { chessSquare, load } from 'nqueens-wasm';
import { linkTo } from '../../site/shell/address.ts';
import { paramsOf, playerAt } from '../../site/shell/player-params.ts';
import { describeSquares } from '../../site/widgets/board/descriptions.ts';
import { sceneFor } from '../../site/widgets/player/scene.ts';
import { sentenceFor } from '../../site/widgets/player/search.ts';

export const engine = await load();

/** Watch at an address, with no page. What it is asked for, it first finishes going to. */
export function watch(query, host = {}) {
  const messages = [];
  const notify = (text) => messages.push(text);
  const player = playerAt(engine, new URLSearchParams(query), { notify, ...host });
  const { playback } = player;
  function arrived() {
    while (playback.state.journey.value) playback.tick(16);
    return playback.run;
  }
  const scene = () => sceneFor(arrived().frame.value, playback.run.search);
  return {
    player,
    playback,
    arrived,
    scene,
    messages: () => arrived() && messages,
    step: () => arrived() && playback.index,
    sentence: () => sentenceFor(arrived().frame.value, playback.run.search, player.wording),
    squares: () => describeSquares(scene(), 'chess'),
    query: () => arrived() && linkTo('watch', paramsOf(player)).split('?')[1],
  };
}

/** Watch at the address of an exercise, with its first question on the board. */
export function exercise(query, host) {
  const view = watch(query, host);
  view.arrived();
  const { player, playback } = view;
  const quiz = player.quiz.value;
  return {
    ...view,
    quiz,
    press: (name) => quiz.press(chessSquare(name, player.settings.board.size)),
    goOn() {
      quiz.next();
      while (playback.isMoving.value) playback.tick(250);
    },
  };
}
