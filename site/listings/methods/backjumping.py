"""Backjumping

Lesson: 3
Idea: Backtracking that remembers why. Each line keeps a conflict set: the queens that ruled its
    squares out. At a dead end, jump back to the latest of them, whose line inherits the others.
    Courses call it conflict-directed backjumping (CBJ).
Time: Exponential. It never tries more squares than backtracking, and on 8 it saves an eighth.
Space: O(n²) bits: a conflict set for each line.
Use: When each choice depends on only a few earlier ones, so that the jumps are long.
Avoid: When nearly every choice is to blame, as with queens. Looking ahead saves more there.
"""
import sys


def attacks(row, col, row2, col2):
    return col == col2 or abs(row - row2) == abs(col - col2)


def is_safe(queens, row, col, conflict_set):
    for earlier in range(row):
        if attacks(earlier, queens[earlier], row, col):
            conflict_set.add(earlier)  # step: conflict
            return False
    return True


# Returns the rows whose queens are to blame.
def solve(n, queens):
    row = len(queens)
    if row == n:
        print(*queens)  # step: solution
        return set(range(n))  # jump over none
    conflict_set = set()
    for col in range(n):
        if is_safe(queens, row, col, conflict_set):  # step: try
            queens.append(col)  # step: place
            blamed = solve(n, queens)
            if row not in blamed:
                queens.pop()  # jump over her  # step: jump
                return blamed
            queens.pop()  # step: remove
            conflict_set |= blamed - {row}
    return conflict_set  # no squares left  # step: deadEnd


n = int(sys.argv[1]) if len(sys.argv) > 1 else 8
solve(n, [])
