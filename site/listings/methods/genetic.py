"""Genetic algorithm

Lesson: 10
Idea: Keep a population of full boards. Pick two parents, the fitter the likelier, join the start of
    one to the end of the other, and perhaps move one queen. The children are the next generation.
    Here each pair of queens at peace doubles a board's chance, as mere proportion selects too weakly.
Time: No guarantee. A generation takes O(n²) checks for each child. On 8, some tens of generations.
Space: O(n) for each individual of two generations.
Use: When all you have is a score, and parts of good answers make other good answers.
Avoid: When a part is worth little by itself, as here: min-conflicts needs far fewer checks.
"""
import random
import sys

ATTEMPTS = 100
POPULATION = 40
MUTATION = 0.8


def attacks(row, col, row2, col2):
    return col == col2 or abs(row - row2) == abs(col - col2)


# The pairs of queens that are at peace.
def fitness(queens):
    return sum(not attacks(r, queens[r], row, col)
               for row, col in enumerate(queens)
               for r in range(row))


def breed(boards, weights, n):
    a, b = random.choices(boards, weights, k=2)  # step: select
    cut = random.choice(range(1, n))
    child = a[:cut] + b[cut:]  # step: crossover
    if random.random() < MUTATION:
        row = random.choice(range(n))
        others = [c for c in range(n) if c != child[row]]
        child[row] = random.choice(others)  # step: mutate
    return child  # step: child


def random_boards(n):
    return [random.choices(range(n), k=n)
            for _ in range(POPULATION)]


def solve(n):
    perfect = n * (n - 1) // 2
    for attempt in range(ATTEMPTS):
        boards = random_boards(n)  # step: restart
        scores = [fitness(board) for board in boards]
        for generation in range(100):
            best = max(scores)
            if best == perfect:
                break
            # Each pair at peace doubles the chance.
            weights = [2 ** (s - best) for s in scores]
            children = [breed(boards, weights, n)
                        for _ in boards]
            boards = children  # step: generation
            scores = [fitness(board) for board in boards]
        if perfect in scores:
            return boards[scores.index(perfect)]  # step: solution
    sys.exit("Gave up")  # step: giveUp


n = int(sys.argv[1]) if len(sys.argv) > 1 else 8
print(*solve(n))
