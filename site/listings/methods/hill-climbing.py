"""Hill climbing

Lesson: 7
Idea: Start with a queen in every line, anywhere. For every move of a queen along her line, count
    the attacking pairs that it would leave, and make one of the best. Start again when none helps.
Time: No guarantee. An attempt is a few moves of O(n³) checks each. On 8, one in seven succeeds,
    and 94 in 100 with up to 100 sideways moves, which leave the pairs level.
Space: O(n²): a score for each square, and no memory of where it has been.
Use: When all you have is a score to improve, and a new attempt is cheap.
Avoid: On large boards, where almost every attempt ends in a local minimum.
"""
import random
import sys

START = None  # or the column of each row's queen
ATTEMPTS = 100
SIDEWAYS = 0


def attacks(row, col, row2, col2):
    return col == col2 or abs(row - row2) == abs(col - col2)


def attackers(queens, row, col):
    return sum(attacks(r, c, row, col)
               for r, c in enumerate(queens) if r != row)


# The attacking pairs that each move would leave.
def pairs_after_moves(queens, pairs):
    after = {}
    for row, now in enumerate(queens):
        others = pairs - attackers(queens, row, now)
        for col in range(len(queens)):
            if col != now:
                after[row, col] = (
                    others + attackers(queens, row, col))
    return after


def first_board(n, attempt):
    if attempt == 0 and START:
        return list(START)
    return random.choices(range(n), k=n)


def solve(n):
    for attempt in range(ATTEMPTS):
        queens = first_board(n, attempt)  # step: restart
        pairs = sum(attackers(queens, row, col)
                    for row, col in enumerate(queens)) // 2
        level = 0  # sideways moves in a row
        while pairs > 0:
            after = pairs_after_moves(queens, pairs)
            fewest = min(after.values())
            level = level + 1 if fewest == pairs else 0
            if fewest > pairs or level > SIDEWAYS:
                break  # stuck
            best = [m for m in after if after[m] == fewest]
            row, col = random.choice(best)  # step: try
            queens[row] = col  # step: move
            pairs = fewest
        if pairs == 0:
            return queens  # step: solution
    sys.exit("Gave up")  # step: giveUp


n = int(sys.argv[1]) if len(sys.argv) > 1 else 8
print(*solve(n))
