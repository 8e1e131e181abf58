// Saved progress of many years, in version 2 of its format, from a player who crosses every square
// by a tap of its own. A week's boards come round again, as making thousands would take minutes.
import { chessName } from 'nqueens-wasm';

const WEEKS = {
  regions: '9 hard,7 easy,8 easy,9 easy,8 medium,9 medium,10 medium',
  classic: '10 hard,8 easy,10 easy,8 medium,9 medium,10 medium,8 hard',
};

function solvedGame(queens, rules, kind) {
  const [size, grade] = [Number.parseInt(kind, 10), kind.split(' ')[1]];
  const puzzle = queens.puzzle({ rules, size, difficulty: grade, seed: 1 });
  const names = (squares) => squares.map((square) => chessName(square, size));
  const [given, blocked] = [names(puzzle.queens), names(puzzle.blocked)];
  const moves = puzzle.solution
    .flatMap((queen, row) =>
      puzzle.solution.map((_, col) => (col === queen ? 'Q' : 'x') + chessName({ row, col }, size)),
    )
    .filter((move) => ![...given, ...blocked].includes(move.slice(1)))
    // With attacks shaded, a classic board needs few crosses.
    .filter((move, index) => rules === 'regions' || move[0] === 'Q' || index % 4 === 0);
  const met = [...new Set(puzzle.regions?.flat())];
  const letter = (region) => String.fromCharCode(65 + met.indexOf(region));
  const regions = puzzle.regions?.map((row) => row.map(letter).join('')).join('.');
  const clock = { timedFrom: 0, milliseconds: 123_456, isRanked: true, hasWon: true };
  return {
    mode: 'daily',
    grade,
    size,
    given,
    blocked,
    regions,
    moves,
    done: moves.length,
    ...clock,
  };
}

/** Both daily puzzles, solved on each of so many days up to `last`. */
export function dailyPlay(queens, length, last) {
  const [games, days] = [[], []];
  for (const [rules, kinds] of Object.entries(WEEKS)) {
    const week = kinds.split(',').map((kind) => solvedGame(queens, rules, kind));
    for (let ago = 0; ago < length; ago++) {
      const day = new Date(Date.parse(last) - ago * 86_400_000);
      const date = day.toISOString().slice(0, 10);
      games.push({ ...week[day.getUTCDay()], date });
      days.push(rules === 'classic' ? date : `${rules} ${date}`);
    }
  }
  return { format: 'nqueens-play', version: 2, games, best: {}, days, found: {} };
}
