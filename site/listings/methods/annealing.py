"""Simulated annealing

Lesson: 9
Idea: Propose a random move. Take it if it is no worse, and otherwise with a chance that shrinks
    as the temperature falls. Start again when cold.
Time: No guarantee. Some tens of n² proposals, most of them turned down.
Space: O(n): one board, and no memory of where it has been.
Use: When all you have is a score to improve, and greedy moves get trapped.
Avoid: When the problem shows which move to make, as it does here, or when you need a proof.
"""
import math
import random
import sys

START = None  # or the column of each row's queen
ATTEMPTS = 100
TEMPERATURE = 0.6
COOLING = 0.999375


def attacks(row, col, row2, col2):
    return col == col2 or abs(row - row2) == abs(col - col2)


def attackers(queens, row, col):
    return sum(attacks(r, c, row, col)
               for r, c in enumerate(queens) if r != row)


def first_board(n, attempt):
    if attempt == 0 and START:
        return list(START)
    return random.choices(range(n), k=n)


def solve(n):
    for attempt in range(ATTEMPTS):
        queens = first_board(n, attempt)  # step: restart
        conflicts = sum(attackers(queens, row, col)
                        for row, col in enumerate(queens)) // 2
        temperature = TEMPERATURE
        cold = min(0.1, TEMPERATURE / 2)
        while conflicts > 0 and temperature > cold:
            temperature *= COOLING
            row = random.choice(range(n))
            others = [c for c in range(n) if c != queens[row]]
            col = random.choice(others)  # step: try
            worse = (attackers(queens, row, col)
                     - attackers(queens, row, queens[row]))
            if worse > 0:
                chance = math.exp(-worse / temperature)
                if random.random() >= chance:
                    continue  # she stays  # step: conflict
            queens[row] = col  # step: move
            conflicts += worse
        if conflicts == 0:
            return queens  # step: solution
    sys.exit("Gave up")  # step: giveUp


n = int(sys.argv[1]) if len(sys.argv) > 1 else 8
print(*solve(n))
