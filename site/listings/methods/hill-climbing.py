"""Hill climbing

Lesson: 7
Idea: Start with a queen in every line, anywhere. For every move of a queen along her line, count
    the attacking pairs that it would leave, and make one of the best. Start again when none helps.
Time: No guarantee. An attempt is a few moves of O(n³) checks each. On 8, one in seven succeeds.
Space: O(n²): a score for each square, and no memory of where it has been.
Use: When all you have is a score to improve, and a new attempt is cheap.
Avoid: On large boards, where almost every attempt ends in a local minimum.
"""
import random
import sys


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


def solve(n):
    for attempt in range(100):
        queens = random.choices(range(n), k=n)  # step: restart
        pairs = sum(attackers(queens, row, col)
                    for row, col in enumerate(queens)) // 2
        while pairs > 0:
            after = pairs_after_moves(queens, pairs)
            fewest = min(after.values())
            if fewest >= pairs:
                break  # stuck in a local minimum
            best = [m for m in after if after[m] == fewest]
            row, col = random.choice(best)  # step: try
            queens[row] = col  # step: move
            pairs = fewest
        if pairs == 0:
            return queens  # step: solution
    sys.exit("Gave up")  # step: giveUp


n = int(sys.argv[1]) if len(sys.argv) > 1 else 8
print(*solve(n))
