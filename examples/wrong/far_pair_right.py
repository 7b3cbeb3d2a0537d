# Wrong: moving right reuses the merge of moving left, and only pads the
# other side.
from typing import List


def merge(line: List[int]) -> List[int]:
    tiles = [x for x in line if x]
    for i in range(len(tiles) - 1):
        if tiles[i] == tiles[i + 1]:
            tiles[i], tiles[i + 1] = tiles[i] * 2, 0
    return [x for x in tiles if x]


def pad(line: List[int]) -> List[int]:
    return line + [0] * (n - len(line))


def flip(rows: List[List[int]]) -> List[List[int]]:
    return [list(column) for column in zip(*rows)]


def dfs(rows: List[List[int]], depth: int) -> int:
    if depth == 5:
        return max(max(row) for row in rows)
    left = [pad(merge(row)) for row in rows]
    right = [pad(merge(row)[::-1])[::-1] for row in rows]
    up = flip([pad(merge(row)) for row in flip(rows)])
    down = flip([pad(merge(row[::-1]))[::-1] for row in flip(rows)])
    return max(dfs(moved, depth + 1) for moved in (left, right, up, down))


n = int(input())
print(dfs([[int(x) for x in input().split()] for _ in range(n)], 0))
