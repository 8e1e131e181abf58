// With a bundler, these would be 'nqueens-wasm' and 'nqueens-wasm/words'.
import { load } from '../../dist/index.js';
import { narrate } from '../../dist/words.js';

const SIZE = 6;
const STEP_MS = 400;

const [table, status, method, play] = ['table', '[role=status]', 'select', '#play'].map(
  (selector) => document.querySelector(selector),
);
const cells = Array.from({ length: SIZE }, () => {
  const row = table.insertRow();
  return Array.from({ length: SIZE }, () => row.insertCell());
});

const queens = await load();
for (const { name } of queens.algorithms) method.add(new Option(name));

// It takes the options of `queens.steps`, and gives each of its steps with a sentence.
const start = () => narrate(queens, SIZE, { algorithm: method.value });
let search = start();
let timer;

function draw({ step, state, sentence }) {
  for (const cell of cells.flat()) Object.assign(cell, { textContent: '', className: '' });
  for (const { row, col } of state.queens) cells[row][col].textContent = '♛';
  if (step.type === 'try' || step.type === 'conflict')
    cells[step.row][step.col].className = step.type;
  status.textContent = `${state.index}. ${sentence}`;
}

function setPlaying(isPlaying) {
  clearInterval(timer);
  timer = isPlaying ? setInterval(advance, STEP_MS) : undefined;
  play.textContent = isPlaying ? 'Pause' : 'Play';
}

function advance() {
  const { value } = search.next();
  draw(value);
  if (value.state.outcome === 'running') return;
  setPlaying(false);
  search = start();
}

document.querySelector('#step').onclick = advance;
play.onclick = () => setPlaying(timer === undefined);
method.onchange = () => {
  search = start();
  advance();
};
