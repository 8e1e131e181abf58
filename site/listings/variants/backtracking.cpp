#include <cstdlib>
#include <iostream>
#include <vector>

int n = 0;

bool attacks(int row, int col, int row2, int col2) {
  const int distance = std::abs(row - row2);
  return col == col2 || distance == std::abs(col - col2);
}

bool isSafe(const std::vector<int>& queens, int row, int col) {
  for (int earlier = 0; earlier < row; ++earlier) {
    if (attacks(earlier, queens[earlier], row, col)) {
      return false;  // step: conflict
    }
  }
  return true;
}

void solve(std::vector<int>& queens) {
  const int row = static_cast<int>(queens.size());
  if (row == n) {
    for (int col : queens) std::cout << col << ' ';  // step: solution
    std::cout << '\n';
    return;
  }
  for (int col = 0; col < n; ++col) {
    if (isSafe(queens, row, col)) {  // step: try
      queens.push_back(col);         // step: place
      solve(queens);
      queens.pop_back();  // step: remove
    }
  }
}  // no squares left: go back  // step: deadEnd

int main(int argc, char** argv) {
  n = argc > 1 ? std::atoi(argv[1]) : 8;
  std::vector<int> queens;
  solve(queens);
}
