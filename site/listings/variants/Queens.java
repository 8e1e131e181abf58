import java.util.ArrayList;
import java.util.List;

class Queens {
  static int n;

  static boolean attacks(int row, int col, int row2, int col2) {
    int distance = Math.abs(row - row2);
    return col == col2 || distance == Math.abs(col - col2);
  }

  static boolean isSafe(List<Integer> queens, int row, int col) {
    for (int earlier = 0; earlier < row; earlier++) {
      if (attacks(earlier, queens.get(earlier), row, col)) {
        return false; // step: conflict
      }
    }
    return true;
  }

  static void solve(List<Integer> queens) {
    int row = queens.size();
    if (row == n) {
      System.out.println(queens); // step: solution
      return;
    }
    for (int col = 0; col < n; col++) {
      if (isSafe(queens, row, col)) { // step: try
        queens.add(col); // step: place
        solve(queens);
        queens.remove(queens.size() - 1); // step: remove
      }
    }
  } // no squares left: go back // step: deadEnd

  public static void main(String[] args) {
    n = args.length > 0 ? Integer.parseInt(args[0]) : 8;
    solve(new ArrayList<>());
  }
}
