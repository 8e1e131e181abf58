"""Backtracking

Lesson: 1
Idea: Place one queen a line, each on the first safe square. When a line has none left, take the
    latest queen back and try her next square. This is depth-first search (DFS).
Time: Exponential. At most about n! placements, and far fewer in practice, as one clash rules out
    every board that begins that way.
Space: O(n): one queen and one call for each line.
Use: To find every solution of a small board, to prove that there is none, or as the first thing
    to try on a new problem.
Avoid: On large boards. It finds out late that an early queen was a mistake, and finds it out
    again and again.
"""
import sys


def attacks(row, col, row2, col2):
    return col == col2 or abs(row - row2) == abs(col - col2)


def is_safe(queens, row, col):
    for earlier in range(row):
        if attacks(earlier, queens[earlier], row, col):
            return False  # step: conflict
    return True


def solve(n, queens):
    row = len(queens)
    if row == n:
        print(*queens)  # step: solution
        return
    for col in range(n):
        if is_safe(queens, row, col):  # step: try
            queens.append(col)  # step: place
            solve(n, queens)
            queens.pop()  # step: remove
    return  # no squares left: go back  # step: deadEnd


n = int(sys.argv[1]) if len(sys.argv) > 1 else 8
solve(n, [])
