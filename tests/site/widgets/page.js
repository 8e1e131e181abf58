// Three players, two boards and three games, each a root of its own, as a course page would hold them.
import { signal } from '@preact/signals';
import { load } from 'nqueens-wasm';
import { h, render } from 'preact';
import '../../../site/ui/theme.css';
import '../../../site/ui/controls.css';
import '../../../site/ui/stage.css';
import { attackedSquares } from '../../../bindings/teaching/index.ts';
import { Board } from '../../../site/widgets/board/Board.tsx';
import { sceneOf } from '../../../site/widgets/board/scene.ts';
import { GameWidget } from '../../../site/widgets/game/GameWidget.tsx';
import { inMemory } from '../../../site/widgets/game/keeper.ts';
import { newRecord } from '../../../site/widgets/game/record.ts';
import { Table } from '../../../site/widgets/game/table.ts';
import { PlayerWidget } from '../../../site/widgets/player/PlayerWidget.tsx';
import { Player } from '../../../site/widgets/player/player.ts';

const engine = await load();
const section = (name) => document.querySelector(`[aria-label="${name}"]`);

function inShadowOf(host) {
  const shadow = host.attachShadow({ mode: 'open' });
  shadow.append(document.querySelector('link[rel=stylesheet]').cloneNode());
  return shadow.appendChild(document.createElement('div'));
}

function addPlayer(container, settings) {
  const player = new Player(engine, settings, { notify: reportError });
  render(h(PlayerWidget, { player }), container);
}

function addBoard(container, empty) {
  const queens = signal([]);
  function OneQueen() {
    const board = { ...empty, queens: queens.value };
    const scene = { ...sceneOf(board), attacked: attackedSquares(engine, board) };
    const onPress = (square) => {
      queens.value = [square];
    };
    return h(Board, { scene, label: 'One queen', onPress });
  }
  render(h(OneQueen), container);
}

addPlayer(section('first'), { board: engine.boardOf(4) });
addPlayer(section('second'), { board: engine.boardOf({ size: 5, rules: 'torus' }) });
addPlayer(inShadowOf(section('shadowed')), { board: engine.boardOf(6) });

addBoard(section('left'), { size: 5 });
addBoard(section('right'), { size: 5, rules: 'superqueens' });

for (const container of [section('game 1'), section('game 2'), inShadowOf(section('game 3'))]) {
  render(h(GameWidget, { table: new Table(engine, inMemory(newRecord({ size: 4 }))) }), container);
}

globalThis.removePlayer = (name) => render(null, section(name));
