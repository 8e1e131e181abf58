"""Permutations

Lesson: 2
Idea: Generate and test. Fill the board in every way that has one queen in each row and column,
    and only then look for a clash.
Time: O(n! × n²): all n! boards are built, however early they go wrong.
Space: O(n): one queen and one call for each line.
Use: As a plainly correct answer to test cleverer methods against, up to about 10 queens.
Avoid: Whenever part of a board can already be seen to fail, as it can here.
"""
import sys


def attacks(row, col, row2, col2):
    return col == col2 or abs(row - row2) == abs(col - col2)


def is_safe(queens, row, col):
    for earlier in range(row):
        if attacks(earlier, queens[earlier], row, col):
            return False  # step: conflict
    return True


def test(queens):
    for row, col in enumerate(queens):
        if not is_safe(queens, row, col):  # step: try
            return
    print(*queens)  # step: solution


def generate(n, queens):
    if len(queens) == n:
        test(queens)
        return
    for col in range(n):
        if col not in queens:
            queens.append(col)  # step: place
            generate(n, queens)
            queens.pop()  # step: remove
    return  # no columns left: go back  # step: deadEnd


n = int(sys.argv[1]) if len(sys.argv) > 1 else 8
generate(n, [])
