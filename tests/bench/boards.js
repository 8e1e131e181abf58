// Seeded boards for the solver's benchmark and tests, made without the code under test.

/** A function that gives whole numbers below its argument. */
export function randomFrom(seed) {
  let state = seed;
  return (limit) => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return Math.floor((((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32) * limit);
  };
}

export function squaresWhere(size, isWanted) {
  const squares = [];
  for (let row = 0; row < size; row++) {
    for (let col = 0; col < size; col++) if (isWanted(row, col)) squares.push({ row, col });
  }
  return squares;
}

/** `turn`, from 0 to 7, is one of the turns and mirrors. */
export function turned({ size, queens = [], blocked = [] }, turn) {
  const moved = (square) => {
    const [row, col] = turn & 4 ? [square.col, square.row] : [square.row, square.col];
    return { row: turn & 1 ? size - 1 - row : row, col: turn & 2 ? size - 1 - col : col };
  };
  return { size, queens: queens.map(moved), blocked: blocked.map(moved) };
}

/** All blocked but `perRow` squares a row on average. About 7 is where boards are hardest. */
export function blockedBoard(size, perRow, below) {
  const free = new Set();
  while (free.size < Math.round(size * perRow)) free.add(below(size * size));
  return { size, blocked: squaresWhere(size, (row, col) => !free.has(row * size + col)) };
}

const linesOf = ({ row, col }) => [`-${row}`, `|${col}`, `/${row + col}`, `\\${row - col}`];

/** Queens dropped at random on safe squares. There may be no completion. */
export function startedBoard(size, count, below) {
  const taken = new Set();
  const queens = [];
  while (queens.length < count) {
    const queen = { row: below(size), col: below(size) };
    if (linesOf(queen).some((line) => taken.has(line))) continue;
    for (const line of linesOf(queen)) taken.add(line);
    queens.push(queen);
  }
  return { size, queens };
}

export function completes(solution, { size, queens = [], blocked = [] }) {
  const isClear = (slope) => {
    const isTaken = new Uint8Array(3 * size);
    return solution.every((col, row) => isTaken[size + col + slope * row]++ === 0);
  };
  return (
    solution?.length === size &&
    solution.every((col) => col >= 0 && col < size) &&
    [-1, 0, 1].every(isClear) &&
    queens.every(({ row, col }) => solution[row] === col) &&
    blocked.every(({ row, col }) => solution[row] !== col)
  );
}
