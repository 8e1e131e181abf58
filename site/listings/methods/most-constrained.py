"""Most-constrained line (MRV)

Lesson: 5
Idea: Forward checking that always fills the line with the fewest free squares next, so that
    forced moves come at once and failures come early. Courses call it minimum remaining values.
Time: Exponential at worst, but a first solution often takes only a few times n placements.
Space: O(n³) bits: the free squares are kept for each level of the search.
Use: To find one solution, or to complete a board, with a proof if there is none.
Avoid: When solutions must come in order. For listing all of them, it saves little.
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
    row = min(free, key=lambda r: len(free[r]))
    for col in free[row]:  # step: try
        queens[row] = col  # step: place
        solve(queens, look_ahead(free, row, col))
        queens[row] = None  # step: remove
    return  # no squares left: go back  # step: deadEnd


n = int(sys.argv[1]) if len(sys.argv) > 1 else 8
solve([None] * n, {row: list(range(n)) for row in range(n)})
