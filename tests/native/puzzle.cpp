// Prints a puzzle as JSON for each size, difficulty, seed and rules (names as numbers) on
// standard input.

#include "nqueens/puzzle.hpp"

#include <iostream>
#include <utility>

using namespace nqueens;

namespace {

void print(const std::vector<Square>& squares) {
  const char* before = "";
  std::cout << '[';
  for (const auto [row, col] : squares) {
    std::cout << std::exchange(before, ",") << R"({"row":)" << row << R"(,"col":)" << col << '}';
  }
  std::cout << ']';
}

}  // namespace

int main() {
  PuzzleOptions options;
  for (int difficulty = 0, rules = 0;
       std::cin >> options.size >> difficulty >> options.seed >> rules;) {
    options.rules = static_cast<Rules>(rules);
    options.difficulty = static_cast<Difficulty>(difficulty);
    const Board board = puzzle(options).board;
    std::cout << R"({"queens":)";
    print(board.queens);
    std::cout << R"(,"blocked":)";
    print(board.blocked);
    std::cout << R"(,"regions":[)";
    const char* before = "";
    for (const int region : board.regions) std::cout << std::exchange(before, ",") << region;
    std::cout << "]}\n";
  }
}
