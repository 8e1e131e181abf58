const n = Number(globalThis.process?.argv[2] ?? 8);

function attacks(row, col, row2, col2) {
  const distance = Math.abs(row - row2);
  return col === col2 || distance === Math.abs(col - col2);
}

function isSafe(queens, row, col) {
  for (let earlier = 0; earlier < row; earlier++) {
    if (attacks(earlier, queens[earlier], row, col)) {
      return false; // step: conflict
    }
  }
  return true;
}

function solve(queens) {
  const row = queens.length;
  if (row === n) {
    console.log(queens.join(' ')); // step: solution
    return;
  }
  for (let col = 0; col < n; col++) {
    const safe = isSafe(queens, row, col); // step: try
    if (safe) {
      queens.push(col); // step: place
      solve(queens);
      queens.pop(); // step: remove
    }
  }
} // no squares left: go back // step: deadEnd

solve([]);
