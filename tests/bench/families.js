// Seeded families of boards on which a solver may stumble, for the benchmark and tests.
import { blockedBoard, randomFrom, squaresWhere, startedBoard, turned } from './boards.js';

const range = (first, count) => Array.from({ length: count }, (_, index) => first + index);
const between = (least, most, below) => least + below(most - least + 1);
const blockedWhere = (size, isBlocked) => ({ size, blocked: squaresWhere(size, isBlocked) });

function shuffled(items, below) {
  const order = [];
  for (const item of items) order.splice(below(order.length + 1), 0, item);
  return order;
}

/** Leaves each of some rows `perRow` squares on average, all of them in some columns. */
function confine(size, rows, cols, perRow, below) {
  return rows.flatMap((row) => {
    const kept = new Set(cols.filter(() => below(100 * cols.length) < 100 * perRow));
    return range(0, size).flatMap((col) => (kept.has(col) ? [] : [{ row, col }]));
  });
}

/** A square part that is about as likely to have a solution as not. */
const tightPart = (size, row, col, side, below) =>
  confine(size, range(row, side), range(col, side), between(65, 85, below) / 10, below);

const sideFor = (size, most, below) => Math.min(between(8, most, below), Math.floor(size / 3));

/** Queens of whom none attacks another, on all but a few rows of a board. */
function mostQueens(size, below) {
  const queens = [];
  const attacks = (a, b) => a.col === b.col || Math.abs(a.row - b.row) === Math.abs(a.col - b.col);
  for (const row of shuffled(range(0, size), below)) {
    const cols = shuffled(range(0, size), below);
    const col = cols.find((col) => !queens.some((queen) => attacks(queen, { row, col })));
    if (col !== undefined) queens.push({ row, col });
  }
  return queens;
}

/** Each makes a board from a size and a source of random numbers. */
export const FAMILIES = {
  'a small corner': (size, below) => {
    const side = between(2, 7, below);
    return { size, blocked: confine(size, range(0, side), range(0, side), 0.85 * side, below) };
  },
  'a sparse corner': (size, below) => ({
    size,
    blocked: tightPart(size, 0, 0, sideFor(size, 40, below), below),
  }),
  'a part with columns to spare': (size, below) => {
    const side = sideFor(size, 40, below);
    const [rows, cols] = [side, side + between(1, 4, below)].map((count) =>
      range(below(size - count), count),
    );
    return { size, blocked: confine(size, rows, cols, between(35, 55, below) / 10, below) };
  },
  'a part on scattered lines': (size, below) => {
    const side = sideFor(size, 80, below);
    const [rows, cols] = [0, 1].map(() => shuffled(range(0, size), below).slice(0, side));
    return { size, blocked: confine(size, rows, cols, between(40, 60, below) / 10, below) };
  },
  'tight rows and tight columns': (size, below) => {
    const side = sideFor(size, 30, below);
    const [rows, cols] = [0, size - side].map((first) =>
      confine(size, range(first, side), range(first, side), 9, below),
    );
    return { size, blocked: [...rows, ...turned({ size, blocked: cols }, 4).blocked] };
  },
  'several parts': (size, below) => {
    const side = Math.min(between(12, 24, below), Math.floor(size / 5));
    const places = range(0, Math.floor(size / side));
    const [rows, cols] = [0, 1].map(() => shuffled(places, below));
    const blocked = range(0, between(2, Math.min(8, places.length - 2), below)).flatMap((part) =>
      confine(size, range(side * rows[part], side), range(side * cols[part], side), 9, below),
    );
    return { size, blocked };
  },
  // Either corner has solutions, but the two have the same diagonals.
  'parts that are tight together': (size, below) => {
    const side = Math.min(between(5, 14, below), Math.floor(size / 3));
    const blocked = [0, size - side].flatMap((first) =>
      confine(size, range(first, side), range(first, side + 2), 0.6 * side, below),
    );
    return { size, blocked };
  },
  'a part in a sparse board': (size, below) => {
    const side = sideFor(size, 30, below);
    const rest = confine(size, range(side, size - side), range(0, size), 25, below);
    return { size, blocked: [...tightPart(size, 0, 0, side, below), ...rest] };
  },
  // The rest may be too hard to decide, but the part may have no solution anyway.
  'a part in a hard board': (size, below) => {
    const side = Math.min(between(4, 16, below), Math.floor(size / 3));
    const [first, perRow] = [below(size - side), between(9, 13, below)];
    const part = confine(size, range(0, side), range(first, side), Math.min(6, 0.7 * side), below);
    const rest = confine(size, range(side, size - side), range(0, size), perRow, below);
    return { size, blocked: [...part, ...rest] };
  },
  'many small parts': (size, below) => {
    const side = between(5, 10, below);
    const blocked = range(0, Math.floor(size / side / 3)).flatMap((part) =>
      confine(size, range(side * part, side), range(3 * side * part, side + 2), side, below),
    );
    return { size, blocked };
  },
  'a part and given queens': (size, below) => {
    const side = sideFor(size, 24, below);
    const { queens } = startedBoard(size, Math.floor(size / 3), below);
    return {
      size,
      queens: queens.filter(({ row, col }) => Math.min(row, col) >= side),
      blocked: confine(size, range(0, side), range(0, side), 10, below),
    };
  },
  'nearly all queens given': (size, below) => ({
    size,
    queens: mostQueens(size, below).slice(
      0,
      size - Math.ceil((between(6, 16, below) * size) / 100),
    ),
  }),
  'sparse, below the threshold': (size, below) =>
    blockedBoard(size, between(55, 70, below) / 10, below),
  'sparse, above the threshold': (size, below) =>
    blockedBoard(size, between(90, 160, below) / 10, below),
  'most queens hidden among few squares': (size, below) => {
    const hidden = new Map(mostQueens(size, below).map(({ row, col }) => [row, col]));
    const perRow = between(25, 55, below);
    return blockedWhere(
      size,
      (row, col) => hidden.has(row) && hidden.get(row) !== col && below(10 * size) >= perRow,
    );
  },
  'lines of many lengths': (size, below) => ({
    size,
    blocked: range(0, size).flatMap((row) =>
      confine(size, [row], range(0, size), 5 + below(5) ** 3, below),
    ),
  }),
  'a steep band': (size, below) => {
    const [slope, width] = [between(2, 3, below), between(7, 15, below)];
    const share = between(700, 850, below) / width;
    return blockedWhere(
      size,
      (row, col) => (col + slope * row) % size >= width || below(100) >= share,
    );
  },
  'diagonals blocked at random': (size, below) => {
    const share = between(20, 45, below);
    const isBlocked = range(0, 4 * size).map(() => below(100) < share);
    return blockedWhere(
      size,
      (row, col) => isBlocked[row + col] || isBlocked[3 * size + row - col],
    );
  },
  'nearly a quadrant': (size, below) => {
    const side = Math.floor(size / 2) - between(1, 4, below);
    return blockedWhere(size, (row, col) => Math.max(row, col) < side);
  },
  'the middle diagonals': (size, below) => {
    const [reach, areBoth] = below(2) === 0 ? [size / 4, false] : [size / 8, true];
    const width = reach - below(4);
    return blockedWhere(
      size,
      (row, col) =>
        Math.abs(row - col) < width || (areBoth && Math.abs(row + col - size + 1) < width),
    );
  },
  'a wide band or diamond': (size, below) => {
    const isDiamond = below(2) === 0;
    const reach = (isDiamond ? 0.64 : 0.5) * size + below(4);
    return blockedWhere(
      size,
      (row, col) =>
        Math.abs(row - col) > reach || (isDiamond && Math.abs(row + col - size + 1) > reach),
    );
  },
  'chequers and stripes': (size, below) => {
    const side = between(3, 8, below);
    const isChequer = below(2) === 0;
    return blockedWhere(size, (row, col) =>
      isChequer
        ? (Math.floor(row / side) + Math.floor(col / side)) % 2 === 1
        : (row + col) % side === 0,
    );
  },
};

/** A board of a family, in a turn that the seed also chooses. */
export function memberOf(family, size, seed) {
  const below = randomFrom(1000 * seed + size);
  return turned(FAMILIES[family](size, below), below(8));
}
