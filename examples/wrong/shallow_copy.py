# Wrong: board[:] copies the list of rows but not the rows, so no move is
# ever taken back.
from typing import List


def push(board: List[List[int]], way: int) -> None:
    for line in range(n):
        cells = [(line, k) if way < 2 else (k, line) for k in range(n)]
        if way % 2:
            cells.reverse()
        tiles = [board[y][x] for y, x in cells if board[y][x]] + [0] * 2 * n
        for y, x in cells:
            board[y][x] = tiles.pop(0)
            if board[y][x] == tiles[0]:
                board[y][x] += tiles.pop(0)


def dfs(board: List[List[int]], count: int) -> int:
    best = max(max(row) for row in board)
    for way in range(4 if count < 5 else 0):
        copy = board[:]
        push(copy, way)
        best = max(best, dfs(copy, count + 1))
    return best


n = int(input())
print(dfs([list(map(int, input().split())) for _ in range(n)], 0))
