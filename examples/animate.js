// Animates backtracking in a terminal: node examples/animate.js [size] [milliseconds a step]
import { setTimeout as sleep } from 'node:timers/promises';
import { load } from 'nqueens-wasm';

const size = Number(process.argv[2] ?? 6);
const pause = Number(process.argv[3] ?? 40);
const MARKS = { try: '?', conflict: 'x' };

const queens = await load();
const trace = queens.steps(size);

for (const step of trace) {
  const { index, queens: placed } = trace.state;
  const board = Array.from({ length: size }, () => Array(size).fill('.'));
  for (const { row, col } of placed) board[row][col] = 'Q';
  if (step.type in MARKS) board[step.row][step.col] = MARKS[step.type];

  console.clear();
  console.log(board.map((marks) => marks.join(' ')).join('\n'));
  console.log(`Step ${index}: ${step.type}`);
  await sleep(pause);
}
