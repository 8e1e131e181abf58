import sys


def solve(n, queens, columns, rising, falling):
    row = len(queens)
    if row == n:
        print(*queens)
        return
    for col in range(n):
        # Along a diagonal, row + col or row - col stays the same.
        up, down = row + col, row - col
        if col in columns or up in rising or down in falling:
            continue
        columns.add(col)
        rising.add(up)
        falling.add(down)
        solve(n, queens + [col], columns, rising, falling)
        columns.remove(col)
        rising.remove(up)
        falling.remove(down)


n = int(sys.argv[1]) if len(sys.argv) > 1 else 8
solve(n, [], set(), set(), set())
