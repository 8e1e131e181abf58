"""Forward checking

Lesson: 4
Idea: Backtracking that looks ahead. Each new queen crosses out the squares she attacks, and the
    search turns back as soon as any empty line has none left.
Time: Exponential, with O(n²) checks for each queen. It never places more queens than backtracking.
Space: O(n³) bits: the free squares are kept for each level of the search.
Use: When a choice quickly narrows the later ones, as with given queens or blocked squares.
Avoid: When choices barely affect each other, so that looking ahead finds nothing.
"""
import sys


def attacks(row, col, row2, col2):
    return col == col2 or abs(row - row2) == abs(col - col2)


def without(free, lost):
    return {r: [c for c in free[r] if (r, c) not in lost]
            for r in free}


def look_ahead(free, row, col):
    free = {r: free[r] for r in free if r != row}
    lost = {(r, c) for r in free for c in free[r]
            if attacks(row, col, r, c)}
    if lost:
        free = without(free, lost)  # step: prune
    return free


# free maps each empty row to the columns still open in it.
def solve(queens, free):
    if not free:
        print(*queens)  # step: solution
        return
    if not all(free.values()):
        return  # a row has no free square  # step: emptyLine
    row = min(free)
    for col in free[row]:  # step: try
        queens[row] = col  # step: place
        solve(queens, look_ahead(free, row, col))
        queens[row] = None  # step: remove
    return  # no squares left: go back  # step: deadEnd


n = int(sys.argv[1]) if len(sys.argv) > 1 else 8
solve([None] * n, {row: list(range(n)) for row in range(n)})
