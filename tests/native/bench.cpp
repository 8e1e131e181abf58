// Counts the empty board of the size on standard input, and prints the answer and the milliseconds.

#include <chrono>
#include <iostream>

#include "nqueens/count.hpp"

int main() {
  int size = 0;
  std::cin >> size;
  const auto start = std::chrono::steady_clock::now();
  const std::uint64_t solutions = nqueens::count({.size = size});
  const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
  std::cout << solutions << ' ' << time.count() << '\n';
}
