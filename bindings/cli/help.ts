export const HELP = `Usage: nqueens COMMAND [BOARD] [OPTIONS]

  solve BOARD    Find one solution.      [--seed S] [--format F]
  list BOARD     Print every solution.   [--unique] [--limit K] [--format F]
  check BOARD    Say whether it is a solution, and if not, why.
  mark FILE...   Say whether each file has every solution exactly once.
                                         [--size N] [--board B] [--format csv]
  count BOARD    Count the solutions.    [--unique] [--workers W]
                                         [--checkpoint FILE] [--shard I/K]
  merge FILE...  Add up the checkpoints of a count's finished shards.
  puzzle         Make a puzzle.          [--size N] [--difficulty D] [--seed S]
                                         [--rules regions] [--format F]

BOARD is a size, a position in any notation, a file, or - for standard input.
A file may be a PNG or JPEG screenshot of a Regions board. A bare number is a
size, unless its 4 to 9 digits are 1 to its length in some order, as in 15863724.

  --size N           The board's size. With no BOARD, the empty board.
  --board B          For mark, a BOARD whose solutions are wanted.
  --rules R          classic, torus, superqueens or regions.
  --base 0|1         What a list or pairs count from.
  --list-of L        What a list gives: columns (by row) or ranks (by file).
  --format F         list, grid, digits, algebraic, fen, json or svg. For a
                     Regions puzzle, also regions or puzzlink.
  --seed S           Varies the solution or the puzzle.
  --unique           Treat turns and mirrors as one solution.
  --limit K          Stop after K solutions.
  --workers W        Threads to count on. The default is one per core.
  --checkpoint FILE  Save progress in FILE, and resume from it if it is there.
  --shard I/K        Count part I of K, from 0. The parts add up to the whole.
  --difficulty D     easy, medium or hard.
  --json             Print JSON, an object a line.
  --help, --version

Examples:
  nqueens solve 8 --format grid
  nqueens list "b4 d5" --format algebraic
  nqueens count 13 --rules torus
  nqueens solve 1000000 | nqueens check -
  nqueens mark class/*.txt --size 8 --format csv > marks.csv
  nqueens count 20 --checkpoint twenty.json

Exit status: 0 done, 1 no solution or a wrong answer, 2 bad input, 3 gave up,
4 any other failure.`;
