import { limits } from '../module/api/limits.ts';

export const HELP = `Usage: nqueens COMMAND [BOARD] [OPTIONS]

  solve BOARD    Find one solution.      [--seed S] [--format F]
  list BOARD     Print every solution.   [--unique] [--limit K] [--format F]
  check BOARD    Say whether it is a solution, and if not, why.
  mark FILE...   Mark what programs printed.
                                         [--size N] [--board B] [--task T]
                                         [--format csv]
  count BOARD    Count the solutions.    [--unique] [--workers W]
                                         [--checkpoint FILE] [--shard I/K]
  merge FILE...  Add up the checkpoints of a count's finished shards.
  puzzle         Make a puzzle.          [--size N] [--difficulty D] [--seed S]
                                         [--rules regions] [--count K]
                                         [--style S] [--motif M] [--format F]
  grade BOARD    Say whether it has one solution, and how hard that is to find.
  hint BOARD     Explain the next step towards a solution.
  heat BOARD     Count the solutions that have a queen on each square.
                                         [--workers W]
  dimacs BOARD   Print the board as a formula for a SAT solver.
  steps BOARD    Tell or draw a search.  [--algorithm A] [--until all]
                                         [--from I] [--limit K] [--format F]

BOARD is a size, a position, a file, or - for standard input. A position is
chess squares ("b4 d5"), the column of each row (1 3 0 2), a grid, FEN or JSON.
A file may be a PNG or JPEG screenshot of a Regions board, or with --size a SAT
solver's answer. A bare number is a size, unless its 4 to 9 digits are 1 to its
length in some order, as in 15863724.

count takes a classic board up to size ${limits.count}. The native program nqueens-count
takes larger empty ones.

  --size N           The board's size. With no BOARD, the empty board.
  --board B          For mark, a BOARD whose solutions are wanted.
  --task T           For mark, what was asked for: all the solutions (the
                     default), one of them, or their count.
  --rules R          classic (the default), torus, superqueens or regions.
  --base 0|1         What a list or pairs count from.
  --list-of L        What a list gives: columns (by row) or ranks (by file).
  --format F         list, grid, digits, algebraic, fen, json or svg. For a
                     Regions puzzle, also regions or puzzlink. For any puzzle,
                     also dimacs.
  --seed S           Varies the solution, the puzzle or a local search.
  --unique           Treat turns and mirrors as one. For the empty board.
  --limit K          Stop after K solutions, or K steps.
  --count K          Make K different puzzles.
  --workers W        Threads to count on. The default is one per core, as far
                     as memory goes.
  --checkpoint FILE  Save progress in FILE, and resume from it if it is there.
  --shard I/K        Count part I of K, from 0. The parts add up to the whole.
  --difficulty D     easy (the default), medium or hard.
  --style S          The look of a Regions puzzle: patchwork, rings, stairs,
                     shapes, letters or pictures. By default the seed chooses.
  --motif M          What a Regions puzzle shows, such as heart or "letter A".
  --json             Print JSON, an object a line.
  --help, --version

For steps:
  --algorithm A      backtracking, permutations, backjumping, forward-checking,
                     most-constrained or arc-consistency; or the local searches
                     hill-climbing, min-conflicts, annealing and genetic.
  --until all        Go on after the first solution.
  --order columns    Fill the columns in turn, and not the rows.
  --from I           Begin with step I, counted from 1.
  --format F         text, json, svg (boards on A4) or dot (the search tree).
  --tree             Draw the search tree as svg.
  --no-captions      Draw the boards without their sentences, for an exam.
  --naming index     Name squares as (row, column) from 0, and not as in chess.

For the steps of a local search:
  --start B          Begin from the queens of B, one in each line. They move.
                     Not for genetic.
  --attempts K       Give up after K attempts. The default is 100.
  --sideways K       Let hill-climbing make K level moves in a row.
  --temperature T    Where annealing begins. The default is 0.6.
  --cooling F        The factor of its temperature in each round, below 1.
  --population K     The individuals of genetic. The default is 40.
  --mutation P       The chance that a child has a queen moved, 0.8 by default.

Examples:
  nqueens solve 8 --format grid
  nqueens list "b4 d5" --format algebraic
  nqueens count 13 --rules torus
  nqueens puzzle --rules regions --size 9 --difficulty hard
  nqueens puzzle --motif heart --size 9 --format svg > heart.svg
  nqueens solve 1000000 | nqueens check -
  nqueens mark class/*.txt --size 8 --format csv > marks.csv
  nqueens count 20 --checkpoint twenty.json
  nqueens steps 8 --algorithm backjumping --from 43 --limit 12 --format svg
  nqueens steps --start 43254323 --order columns --algorithm hill-climbing

Exit status: 0 done, 1 no solution or a wrong answer, 2 bad input, 3 gave up,
4 any other failure.`;
