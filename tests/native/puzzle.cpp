// Prints a puzzle as JSON for each line of standard input: a size, difficulty, seed and rules
// (names as numbers), and perhaps a motif.

#include "nqueens/puzzle.hpp"

#include <iostream>
#include <string>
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
    std::string rest;
    std::getline(std::cin, rest);
    options.motif = std::string_view(rest).substr(rest.empty() ? 0 : 1);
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
