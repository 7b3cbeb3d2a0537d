"""Keeps a list of boards for each level, and turns a board to move it."""
n = int(input())


def push_left(rows):
    for row in rows:
        tiles = [tile for tile in row if tile]
        for at in range(n):
            row[at] = tiles.pop(0) if tiles else 0
            if tiles and tiles[0] == row[at]:
                row[at] += tiles.pop(0)
    return rows


def turned(rows):
    return [list(row) for row in zip(*rows[::-1])]


level = [[list(map(int, input().split())) for _ in range(n)]]
for _ in range(5):
    below = []
    for board in level:
        below.append(push_left(turned(board)))
        below.append(push_left(turned(turned(board))))
        below.append(push_left(board))  # fault: not-restored
        below.append(push_left(turned(turned(turned(board)))))
    level = below
print(max(max(map(max, board)) for board in level))
