from typing import List

Grid = List[List[int]]


def slide(row: List[int]) -> List[int]:
    tiles = [tile for tile in row if tile]
    merged = []
    while tiles:
        tile = tiles.pop(0)
        if tiles and tiles[0] == tile:
            tile += tiles.pop(0)
        merged.append(tile)
    return merged + [0] * (len(row) - len(merged))


def best(grid: Grid, moves: int) -> int:
    largest = max(max(row) for row in grid)
    for _ in range(4 if moves else 0):
        largest = max(largest, best([slide(row) for row in grid], moves - 1))
        grid = [list(row) for row in zip(*grid[::-1])]
    return largest


n = int(input())
print(best([list(map(int, input().split())) for _ in range(n)], 5))
