"""Arc consistency (AC-3)

Lesson: 6
Idea: Forward checking, and then more: cross out any square that attacks every free square of
    another line, and repeat until nothing changes (AC-3).
Time: Exponential, with up to O(n⁴) checks for each queen. It never places more queens than
    forward checking.
Space: O(n³) bits: the free squares are kept for each level of the search.
Use: On tight problems, such as puzzles with one solution, where one deduction leads to the next.
Avoid: On open boards. A line with many free squares seldom rules anything out, so
    most checks are wasted.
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


def propagate(free):
    waiting = set(free)
    while waiting and all(free.values()):
        row = min(waiting)
        waiting.remove(row)
        lost = {(r, c) for r in free if r != row
                for c in free[r]
                if all(attacks(r, c, row, col)
                       for col in free[row])}
        if lost:
            free = without(free, lost)  # step: revise
            waiting |= {r for r, c in lost}
    return free


# free maps each empty row to the columns still open in it.
def solve(queens, free):
    free = propagate(free)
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
