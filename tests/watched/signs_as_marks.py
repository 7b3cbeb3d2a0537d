"""Marks a merged tile with a minus sign, which the next call takes off."""
n = int(input())


def search(marked, made):
    rows = [[abs(tile) for tile in row] for row in marked]
    if made == 4:  # fault: lost-route
        return max(map(max, rows))
    best = 0
    for _ in range(4):
        rows = [list(row) for row in zip(*rows[::-1])]
        after = []
        for row in rows:
            line = []
            for tile in filter(None, row):
                if line and line[-1] == tile:
                    line[-1] = -2 * tile
                else:
                    line.append(tile)
            after.append(line + [0] * (n - len(line)))
        best = max(best, search(after, made + 1))
    return best


print(search([list(map(int, input().split())) for _ in range(n)], 0))
