def push(source, to, way):
    for line in range(n):
        count = 0
        for at in range(n):
            place = at if way % 2 == 0 else n - 1 - at
            tile = source[place][line] if way < 2 else source[line][place]
            if tile == 0:
                continue
            last = count - 1 if way % 2 == 0 else n - count
            fresh = count == 0 or tile != (to[last][line] if way < 2
                                           else to[line][last])
            goal = last + fresh * (1 if way % 2 == 0 else -1)
            row, column = (goal, line) if way < 2 else (line, goal)
            to[row][column] = tile if fresh else 2 * tile
            count += fresh


def search(board, left):
    best = max(map(max, board))
    for way in range(4 if left > 0 else 0):
        moved = [[0] * n for _ in range(n)]
        push(board, moved, way)
        best = max(best, search(moved, left - 1))
    return best


n = int(input())
print(search([list(map(int, input().split())) for _ in range(n)], 5))
