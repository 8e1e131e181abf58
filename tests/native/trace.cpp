// Prints the steps of a search as JSON, one a line. Standard input has whole numbers: algorithm,
// order, until, seed, size, then the given queens and the blocked squares, each as a count and
// (row, col) pairs, the rules, the regions as a count and numbers, and the most steps to print.
// Any options of a local search follow, each as its name and value. That of `start` is squares.

#include <array>
#include <iostream>
#include <limits>
#include <string>
#include <utility>

#include "nqueens/search.hpp"

using namespace nqueens;

namespace {

int readNumber() {
  std::int64_t number = 0;
  std::cin >> number;
  return static_cast<int>(number);
}

std::vector<Square> readSquares() {
  std::vector<Square> squares(readNumber());
  for (Square& square : squares) square = {readNumber(), readNumber()};
  return squares;
}

void readLocalOptions(StepsOptions& options) {
  for (std::string name; std::cin >> name;) {
    if (name == "start") options.start = readSquares();
    if (name == "attempts") options.attempts = readNumber();
    if (name == "sideways") options.sideways = readNumber();
    if (name == "temperature") std::cin >> options.temperature.emplace();
    if (name == "cooling") std::cin >> options.cooling.emplace();
    if (name == "population") options.population = readNumber();
    if (name == "mutation") std::cin >> options.mutation.emplace();
  }
}

void printFields(Square square) {
  if (square.row != WholeLine) std::cout << R"("row":)" << square.row;
  if (square.row != WholeLine && square.col != WholeLine) std::cout << ',';
  if (square.col != WholeLine) std::cout << R"("col":)" << square.col;
}

void printSquare(const char* name, Square square) {
  std::cout << ",\"" << name << "\":{";
  printFields(square);
  std::cout << '}';
}

void printSquares(const char* name, const std::vector<Square>& squares) {
  std::cout << ",\"" << name << "\":";
  const char* before = "{";
  std::cout << '[';
  for (const Square square : squares) {
    std::cout << std::exchange(before, ",{");
    printFields(square);
    std::cout << '}';
  }
  std::cout << ']';
}

void printBreeding(const Step& step) {
  if (step.type == StepType::Select || step.type == StepType::Crossover) {
    std::cout << R"(,"parents":[)" << step.parents[0] << ',' << step.parents[1] << ']';
  }
  if (step.type == StepType::Crossover) std::cout << R"(,"cut":)" << step.cut;
  if (step.type == StepType::Child) printSquares("queens", step.squares);
  if (step.type == StepType::Generation) std::cout << R"(,"generation":)" << step.generation;
  if (step.type != StepType::Select) std::cout << R"(,"conflicts":)" << step.conflicts;
}

void print(const Step& step) {
  constexpr std::array Types{"try",       "conflict", "place", "deadEnd",   "remove",
                             "solution",  "prune",    "move",  "restart",   "select",
                             "crossover", "mutate",   "child", "generation"};
  constexpr std::array Lines{"row", "column", "diagonal", "knight", "region", "touching"};
  std::cout << R"({"type":")" << Types[static_cast<int>(step.type)] << '"';
  if (step.type == StepType::Solved) {
    const char* before = R"(,"solution":[)";
    for (const int col : step.solution) std::cout << std::exchange(before, ",") << col;
    std::cout << ']';
  } else if (step.type == StepType::Prune) {
    const bool isLine = step.square.row == WholeLine || step.square.col == WholeLine;
    printSquares("squares", step.squares);
    printSquare(isLine ? "wouldEmpty" : "by", step.square);
  } else if (step.type == StepType::Restart) {
    printSquares("queens", step.squares);
  } else if (step.type == StepType::Move || step.type == StepType::Mutate) {
    printSquare("from", step.from);
    printSquare("to", step.square);
    std::cout << R"(,"conflicts":)" << step.conflicts;
  } else if (step.type >= StepType::Select) {
    printBreeding(step);
  } else {
    std::cout << ',';
    printFields(step.square);
  }
  if (step.conflictSet) printSquares("conflictSet", *step.conflictSet);
  if (step.temperature) std::cout << R"(,"temperature":)" << *step.temperature;
  if (step.attack) {
    std::cout << R"(,"line":")" << Lines[static_cast<int>(step.attack->line)] << '"';
    printSquare("by", step.attack->by);
  } else if (step.type == StepType::Conflict) {
    std::cout << R"(,"line":"blocked")";
  }
  std::cout << "}\n";
}

}  // namespace

int main() {
  StepsOptions options{.algorithm = static_cast<Algorithm>(readNumber()),
                       .order = static_cast<Order>(readNumber()),
                       .until = static_cast<Until>(readNumber()),
                       .seed = static_cast<std::uint32_t>(readNumber())};
  Board board{.size = readNumber(), .queens = readSquares(), .blocked = readSquares()};
  board.rules = static_cast<Rules>(readNumber());
  board.regions.resize(readNumber());
  for (int& region : board.regions) region = readNumber();
  std::cout.precision(std::numeric_limits<double>::max_digits10);
  int left = readNumber();
  readLocalOptions(options);
  forEachStep(board, options, [&](const Step& step) {
    print(step);
    return --left > 0;
  });
}
