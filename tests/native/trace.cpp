// Prints the steps of a search as JSON, one a line. Standard input has whole numbers: order, until,
// size, then the given queens and the blocked squares, each as a count and (row, col) pairs.

#include <array>
#include <iostream>
#include <utility>

#include "nqueens/search.hpp"

using namespace nqueens;

namespace {

int readNumber() {
  int number = 0;
  std::cin >> number;
  return number;
}

std::vector<Square> readSquares() {
  std::vector<Square> squares(readNumber());
  for (Square& square : squares) square = {readNumber(), readNumber()};
  return squares;
}

void printFields(Square square) {
  if (square.row != WholeLine) std::cout << R"("row":)" << square.row;
  if (square.row != WholeLine && square.col != WholeLine) std::cout << ',';
  if (square.col != WholeLine) std::cout << R"("col":)" << square.col;
}

bool print(const Step& step) {
  constexpr std::array Types{"try", "conflict", "place", "deadEnd", "remove", "solution"};
  constexpr std::array Lines{"row", "column", "diagonal"};
  std::cout << R"({"type":")" << Types[static_cast<int>(step.type)] << R"(",)";
  if (step.type == StepType::Solved) {
    const char* before = R"("solution":[)";
    for (const int col : step.solution) std::cout << std::exchange(before, ",") << col;
    std::cout << ']';
  } else {
    printFields(step.square);
  }
  if (step.attack) {
    std::cout << R"(,"line":")" << Lines[static_cast<int>(step.attack->line)] << R"(","by":{)";
    printFields(step.attack->by);
    std::cout << '}';
  } else if (step.type == StepType::Conflict) {
    std::cout << R"(,"line":"blocked")";
  }
  std::cout << "}\n";
  return true;
}

}  // namespace

int main() {
  const StepsOptions options{.order = static_cast<Order>(readNumber()),
                             .until = static_cast<Until>(readNumber())};
  const Board board{.size = readNumber(), .queens = readSquares(), .blocked = readSquares()};
  forEachStep(board, options, print);
}
