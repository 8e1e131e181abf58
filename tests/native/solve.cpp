// Prints what `solve` gives for each board on standard input, as JSON, one a line. A board is whole
// numbers: seed, size, then the given queens and the blocked squares, each as a count and pairs.

#include "nqueens/solve.hpp"

#include <iostream>
#include <utility>

using namespace nqueens;

int main() {
  SolveOptions options;
  for (Board board; std::cin >> options.seed >> board.size;) {
    for (std::vector<Square>* squares : {&board.queens, &board.blocked}) {
      std::size_t count = 0;
      std::cin >> count;
      squares->resize(count);
      for (Square& square : *squares) std::cin >> square.row >> square.col;
    }
    const auto [verdict, solution] = solve(board, options);
    const char* before = "[";
    for (const int col : solution) std::cout << std::exchange(before, ",") << col;
    if (verdict == Verdict::Solved) std::cout << "]\n";
    if (verdict == Verdict::Impossible) std::cout << "null\n";
    if (verdict == Verdict::GaveUp) std::cout << "\"gave-up\"\n";
  }
}
