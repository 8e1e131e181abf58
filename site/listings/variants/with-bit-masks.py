import sys


# Each mask has a bit for each attacked square of this row.
def count(full, columns, left, right):
    if columns == full:
        return 1
    total = 0
    free = full & ~(columns | left | right)
    while free:
        bit = free & -free  # the lowest free square
        free -= bit
        # One row down, each diagonal has moved one square over.
        total += count(full, columns | bit,
                       (left | bit) << 1, (right | bit) >> 1)
    return total


n = int(sys.argv[1]) if len(sys.argv) > 1 else 8
print(count((1 << n) - 1, 0, 0, 0))
