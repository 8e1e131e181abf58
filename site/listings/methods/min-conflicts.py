"""Min-conflicts

Lesson: 8
Idea: Start with a queen in every line, anywhere. Pick an attacked queen at random and move her to
    the least attacked square of her line. Start again when stuck.
Time: No guarantee, but under the classic rules usually a few times n moves, however large the
    board.
Space: O(n): one board, and no memory of where it has been.
Use: To find one solution of a large board that has many.
Avoid: To list solutions, or to prove that there is none. It also does badly where they are rare.
"""
import random
import sys

START = None  # or the column of each row's queen
ATTEMPTS = 100


def attacks(row, col, row2, col2):
    return col == col2 or abs(row - row2) == abs(col - col2)


def attackers(queens, row, col):
    return sum(attacks(r, c, row, col)
               for r, c in enumerate(queens) if r != row)


def attacked_rows(queens):
    return [row for row, col in enumerate(queens)
            if attackers(queens, row, col) > 0]


def first_board(n, attempt):
    if attempt == 0 and START:
        return list(START)
    return random.choices(range(n), k=n)


def solve(n):
    for attempt in range(ATTEMPTS):
        queens = first_board(n, attempt)  # step: restart
        attacked = attacked_rows(queens)
        tries = 0
        while attacked and tries < 10 * n:
            tries += 1
            row = random.choice(attacked)  # step: try
            cost = [attackers(queens, row, c) for c in range(n)]
            best = [c for c in range(n) if cost[c] == min(cost)]
            col = random.choice(best)
            if col == queens[row]:
                continue  # she stays  # step: conflict
            queens[row] = col  # step: move
            attacked = attacked_rows(queens)
        if not attacked:
            return queens  # step: solution
    sys.exit("Gave up")  # step: giveUp


n = int(sys.argv[1]) if len(sys.argv) > 1 else 8
print(*solve(n))
